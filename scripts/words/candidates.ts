// Lists a language's candidates for answers, commonest first, a line for each length. All must still be read.
import { type Language, languageOf } from '../../shared/game/language.ts';
import { range, WORD_LENGTHS } from '../../shared/game/modes.ts';
import { isListedLength } from '../../shared/words/lexicon.ts';
import { commonest, usage } from './frequencies.ts';
import { languageNamed, packagesOf, type WordPackages } from './word-packages.ts';

/** Reading takes out about half. */
const WANTED: Record<number, number> = { 3: 250, 4: 600, 5: 1400, 6: 1000, 7: 950, 8: 800, 9: 600, 10: 450 };
const WANTED_OF_LONGER = 300;
const GAPS_AMONG = 12_000;

/** Base forms by their use, which includes that of the inflections that no other word has. */
function ranked(packages: WordPackages): string[] {
  const uses = usage(packages);
  const owners = new Map<string, Set<string>>();
  const inflecting = new Set<string>();
  for (const { text, forms } of packages.headwords()) {
    if (forms.some((form) => form !== text)) inflecting.add(text);
    for (const form of [text, ...forms].map((word) => word.toLowerCase()))
      if (uses.has(form)) owners.set(form, (owners.get(form) ?? new Set<string>()).add(text));
  }
  const scores = new Map<string, number>();
  for (const [form, all] of owners) {
    const own = [...all].filter((text) => text.toLowerCase() === form);
    // An entry with no forms of its own, and that another word has, is a listed inflection.
    const credited = all.size === 1 ? [...all] : own.filter((text) => inflecting.has(text));
    for (const text of credited) scores.set(text, (scores.get(text) ?? 0) + (uses.get(form) ?? 0));
  }
  return [...scores].sort(([, a], [, b]) => b - a).map(([text]) => text);
}

function onePerKey(words: string[], { fold, isLetters }: Language): string[] {
  const spellings = new Map<string, string>();
  for (const word of words) if (!spellings.has(fold(word))) spellings.set(fold(word), word);
  return [...spellings]
    .filter(([key]) => isLetters(key) && isListedLength(key.length))
    .map(([, word]) => word);
}

function gaps(packages: WordPackages, language: Language): string[] {
  const known = new Set([...packages.headwords()].flatMap(({ forms }) => forms.map(language.fold)));
  const common = commonest(packages, 'commonWords').slice(0, GAPS_AMONG);
  return onePerKey(common, language).filter((word) => !known.has(language.fold(word)));
}

const code = languageNamed(process.argv[2]);
const packages = packagesOf(code);
const language = languageOf({ language: code });
const words = onePerKey(ranked(packages), language);
for (const length of range(WORD_LENGTHS)) {
  const fitting = words.filter((word) => language.fold(word).length === length);
  console.log(`${length}: ${fitting.slice(0, WANTED[length] ?? WANTED_OF_LONGER).join(' ')}`);
}
if (packages.hasGaps) console.log(`not in the packages: ${gaps(packages, language).join(' ')}`);
