// `npm run words` builds every language that is offered. `npm run words -- es` checks one, offered or not.
import { join, relative } from 'node:path';
import { buildWords, SOURCES } from './build-all.ts';
import { checkLanguage } from './check.ts';
import { languageNamed } from './word-packages.ts';

const [name] = process.argv.slice(2);
const succeeded =
  name === undefined
    ? await buildWords()
    : checkLanguage(languageNamed(name), relative('.', join(SOURCES, name)));
process.exitCode = succeeded ? 0 : 1;
