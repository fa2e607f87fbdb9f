// Writes the types that hold every language's folder to the English one. `tsc -p web` then checks them.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';

const languages = readdirSync('web/text').filter((name) => !name.includes('.'));
const typeOf = (language: string, file: string): string => `typeof import('../web/text/${language}/${file}')`;

const checks = readdirSync('web/text/en')
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) => languages.map((each) => [typeOf(each, file), typeOf('en', file)]))
  .map(([own, english]) => `  Covers<${own}, ${english}>,\n  Covers<${english}, ${own}>,`);

mkdirSync('dist', { recursive: true });
writeFileSync(
  'dist/text-check.ts',
  `/** One way round it refuses a missing line, and the other way an extra one. */
type Covers<Lines extends Wanted, Wanted> = Lines;
export type Checked = [
${checks.join('\n')}
];
`,
);
