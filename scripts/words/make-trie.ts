// Writes the format of shared/words/trie.ts.
import { BASE, type Trie, ZERO } from '../../shared/words/trie.ts';

/** An edge is one number: `(node * BASE + letter) * 2`, plus 1 where a word ends. Node 0 has no edges. */
type Node = number[];

/** Chosen by trial, for the smallest gzipped result. */
const MANY_PARENTS = 8;
const NEAR = 11;

const targetOf = (edge: number): number => Math.floor(edge / (2 * BASE));

/** Daciuk's construction, in which words that end alike share their nodes. The root comes last. */
function minimalNodes(sorted: readonly string[], letters: string): Node[] {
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

/** `sorted` is folded words in order of character code. */
export function makeTrie(sorted: readonly string[], letters: string): Trie {
  if (letters.length > BASE) throw new Error(`A trie has room for ${BASE} letters, not ${letters.length}.`);
  const nodes = minimalNodes(sorted, letters);
  const parents = new Uint32Array(nodes.length);
  for (const node of nodes) for (const edge of node) (parents[targetOf(edge)] as number)++;

  const digits: number[] = [];
  const numbers = new Uint32Array(nodes.length);
  let written = 0;
  function write(id: number): number {
    const node = nodes[id] as Node;
    if (node.length === 0 || numbers[id]) return numbers[id] as number;
    const targets = node.map((edge) => write(targetOf(edge)));
    numbers[id] = ++written;
    for (const [at, edge] of node.entries()) {
      const target = targets[at] as number;
      const isNear = written - target < target && (parents[targetOf(edge)] === 1 || written - target < NEAR);
      const link = (isNear ? (written - target) * 4 + 2 : target * 4) + (edge % 2);
      digits.push((Math.floor(edge / 2) % BASE) * 2 + Number(at === node.length - 1), ...linkDigits(link));
    }
    return written;
  }
  // The most shared nodes go first, where numbers are short.
  const shared = [...nodes.keys()].filter((id) => (parents[id] as number) > MANY_PARENTS);
  for (const id of shared.sort((a, b) => (parents[b] as number) - (parents[a] as number))) write(id);
  write(nodes.length - 1);
  return { letters, nodes: Buffer.from(digits.map((digit) => digit + ZERO)).toString('latin1') };
}

function linkDigits(link: number): number[] {
  const digits = [link % BASE];
  for (let rest = Math.floor(link / BASE); rest > 0; rest = Math.floor(rest / BASE))
    digits.unshift(BASE + (rest % BASE));
  return digits;
}
