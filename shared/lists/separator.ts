import { MAX_SECRET } from '../game/modes.ts';
import { withoutMarker } from './cells.ts';
import { isTitleLike, most, wordsIn } from './looks.ts';
import { DELIMITERS, isDelimiter, JOINTS, type Separator } from './rows.ts';

/** One line with this many words is a row of entries, not a phrase. */
const MANY_WORDS = 6;

/** As in "Animals: cat, dog, owl, fox", which is not a word and its clue. */
const LABEL = /^\p{Lu}[^,:]*: (?=(?:[^,]{1,15},){3})/u;

interface Evidence {
  separator: Separator;
  score: number;
  /** Whether it parts cells, and is not just the punctuation of a few phrases. */
  parts: boolean;
}

/** Each line without its numbering and its quoted stretches, in which nothing separates. */
function bareLines(sample: string): string[] {
  const lines = sample
    .replace(/(^|[,;\t|] ?)"(?:[^"]|"")*"(?=[,;\t|]| *$)/gm, '$1quoted')
    .split('\n')
    .map((line) => withoutMarker(line.trim()).replace(LABEL, ''))
    .filter(Boolean);
  const start = lines.findIndex((line) => !isTitleLike(line));
  return lines.slice(Math.max(0, start));
}

function weigh(separator: Exclude<Separator, 'space'>, lines: string[]): Evidence {
  const pattern = isDelimiter(separator) ? new RegExp(`[${DELIMITERS[separator]}]`) : JOINTS[separator];
  const holding = lines.filter((line) => pattern.test(line));
  // No prose has a tab, or a comma with no space after it.
  const machineMade = new RegExp(`(?:^|\\D)${pattern.source}(?! )|${pattern.source}(?![ \\d])`);
  const isTight =
    isDelimiter(separator) && (separator === 'tab' || most(holding, (line) => machineMade.test(line)));
  const cuts = holding.reduce((sum, line) => sum + line.split(pattern).length - 1, 0);
  const isWord = (text: string): boolean => wordsIn(text) === 1;
  const isAmongWords =
    lines.every((line) => pattern.test(line) || isWord(line)) &&
    (cuts === lines.length || holding.every((line) => line.split(pattern).every(isWord)));
  const firstAt = holding.reduce((sum, line) => sum + line.search(pattern), 0) / holding.length;
  return {
    separator,
    // On as many lines, the tight one wins, and then the one that comes first in them.
    score: holding.length && holding.length * (isTight ? 1.5 : 1) + 0.25 / (1 + firstAt),
    parts:
      isTight ||
      separator === 'dash' ||
      holding.length > lines.length / 2 ||
      (isDelimiter(separator) && (cuts > lines.length || isAmongWords)),
  };
}

/** The separators that a text has, and the one that parts its cells, if any does. */
export function findSeparators(sample: string): { found: Separator[]; likeliest: Separator | undefined } {
  const lines = bareLines(sample);
  const names = Object.keys({ ...DELIMITERS, ...JOINTS }) as Exclude<Separator, 'space'>[];
  const evidence = names
    .map((name) => weigh(name, lines))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const found = evidence.map(({ separator }) => separator);
  if (most(lines, (line) => line.includes(' '))) found.push('space');

  const runsOn = (line: string): boolean =>
    line.length > MAX_SECRET || (lines.length === 1 && wordsIn(line) >= MANY_WORDS);
  const bySpaces = found.includes('space') && most(lines, runsOn) ? 'space' : undefined;
  return { found, likeliest: evidence.find(({ parts }) => parts)?.separator ?? bySpaces };
}
