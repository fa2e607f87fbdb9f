// Writes the format of shared/words/trie.ts.
import { BASE, type Trie, ZERO } from '../../shared/words/trie.ts';
import { endsWord, letterOf, minimalNodes, type Node, targetOf } from './minimal-nodes.ts';

/** Chosen by trial, for the smallest gzipped result. */
const MANY_PARENTS = 8;
const NEAR = 11;

/** `sorted` is folded words in order of character code. */
export function makeTrie(sorted: readonly string[], letters: string): Trie {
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
      const link = (isNear ? (written - target) * 4 + 2 : target * 4) + Number(endsWord(edge));
      digits.push(letterOf(edge) * 2 + Number(at === node.length - 1), ...linkDigits(link));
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
