// The smallest graph that spells a list of words. The worker's trie and the app's files are both written from it.
import { BASE } from '../../shared/words/trie.ts';

/** An edge is one number: `(node * BASE + letter) * 2`, plus 1 where a word ends. Node 0 has no edges. */
export type Node = number[];

export const targetOf = (edge: number): number => Math.floor(edge / (2 * BASE));
export const letterOf = (edge: number): number => Math.floor(edge / 2) % BASE;
export const endsWord = (edge: number): boolean => edge % 2 === 1;

/** Daciuk's construction, in which words that end alike share their nodes. The root comes last. */
export function minimalNodes(sorted: readonly string[], letters: string): Node[] {
  if (letters.length > BASE) throw new Error(`A trie has room for ${BASE} letters, not ${letters.length}.`);
  const nodes: Node[] = [[]];
  const ids = new Map<string, number>([['', 0]]);
  const open: Node[] = [[]];
  const closeDownTo = (depth: number): void => {
    while (open.length > depth + 1) {
      const node = open.pop() as Node;
      const key = node.join();
      let id = ids.get(key);
      if (id === undefined) {
        id = nodes.push(node) - 1;
        ids.set(key, id);
      }
      const parent = open.at(-1) as Node;
      (parent[parent.length - 1] as number) += id * 2 * BASE;
    }
  };
  let previous = '';
  for (const word of sorted) {
    let shared = 0;
    while (shared < word.length && word[shared] === previous[shared]) shared++;
    closeDownTo(shared);
    for (let at = shared; at < word.length; at++) {
      open[at]?.push(letters.indexOf(word.charAt(at)) * 2 + Number(at === word.length - 1));
      open.push([]);
    }
    previous = word;
  }
  closeDownTo(0);
  return [...nodes, ...open];
}
