// Writes what `unpackWords` in shared/words/word-set.ts reads.
import { BASE, DROP_NONE, ZERO } from '../../shared/words/word-set.ts';
import { endsWord, letterOf, minimalNodes, type Node, targetOf } from './minimal-nodes.ts';

/** Endings that are used this often get a line. Chosen by trial, for the smallest gzipped result. */
const MANY_USES = 6;

const digitsOf = (number: number): string =>
  (number < BASE ? '' : digitsOf(Math.floor(number / BASE))) + String.fromCharCode(ZERO + (number % BASE));

/** `sorted` is folded words in order of character code. */
export function packWords(sorted: readonly string[], letters: string): string {
  const nodes = minimalNodes(sorted, letters);
  const uses = new Map<number, number>();
  for (const edge of nodes.flat()) if (targetOf(edge) !== 0) uses.set(edge, (uses.get(edge) ?? 0) + 1);
  // The most used go first, where numbers are short.
  const shared = [...uses]
    .filter(([, count]) => count >= MANY_USES)
    .sort(([, a], [, b]) => b - a)
    .map(([edge]) => edge);
  const numbers = new Map(shared.map((edge, at) => [edge, digitsOf(at)]));

  /** `own` is the edge that the line spells out, and so cannot name. */
  function lineOf(own: number): string {
    const entries: string[] = [];
    let previous = '';
    function add(word: string, number = ''): void {
      let kept = 0;
      while (kept < word.length && word[kept] === previous[kept]) kept++;
      const drop = entries.length > 0 ? String.fromCharCode(DROP_NONE + previous.length - kept) : '';
      entries.push(drop + word.slice(kept) + number);
      previous = word;
    }
    function follow(edge: number, stem: string): void {
      if (edge !== own && numbers.has(edge)) {
        add(stem, numbers.get(edge));
        return;
      }
      const word = stem + letters.charAt(letterOf(edge));
      if (endsWord(edge)) add(word);
      for (const next of nodes[targetOf(edge)] as Node) follow(next, word);
    }
    follow(own, '');
    return entries.join('');
  }
  return [...shared.map(lineOf), '', ...(nodes.at(-1) as Node).map(lineOf)].join('\n');
}
