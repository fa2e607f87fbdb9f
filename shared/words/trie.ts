// A trie holds a language's millions of guesses in one ASCII string, at a few bits a word.
//
// Its nodes are numbered from 1, and the last is the root. A node is a run of edges, and an edge is a label and a link.
// The label is one digit: twice its letter's place in the alphabet, plus 1 on the node's last edge.
// The link is a number in base `BASE`, with `BASE` added to every digit but the last. Its lowest bit says that
// a word ends here. The next says that the rest is a count back from this node, and not a node's number.

export const BASE = 45;
/** The character code of the digit 0. */
export const ZERO = 35;

export interface Trie {
  letters: string;
  nodes: string;
}

function nodeStarts(nodes: string): Uint32Array {
  const starts = [0, 0];
  for (let at = 0; at < nodes.length; ) {
    const label = nodes.charCodeAt(at++) - ZERO;
    while (nodes.charCodeAt(at++) - ZERO >= BASE);
    if (label & 1) starts.push(at);
  }
  return Uint32Array.from(starts).subarray(0, -1);
}

/** Gives the test of whether a folded word is in the trie. Opening takes milliseconds, and a test microseconds. */
export function openTrie({ letters, nodes }: Trie): (word: string) => boolean {
  const starts = nodeStarts(nodes);
  return (word) => {
    let node = starts.length - 1;
    let link = 0;
    for (const letter of word) {
      if (node === 0) return false;
      const wanted = letters.indexOf(letter);
      let at = starts[node] as number;
      for (;;) {
        const label = nodes.charCodeAt(at++) - ZERO;
        if (label >> 1 === wanted) break;
        if (label & 1) return false;
        while (nodes.charCodeAt(at++) - ZERO >= BASE);
      }
      link = 0;
      for (let digit = BASE; digit >= BASE; link = link * BASE + (digit % BASE))
        digit = nodes.charCodeAt(at++) - ZERO;
      node = link & 2 ? node - (link >> 2) : link >> 2;
    }
    return (link & 1) === 1;
  };
}
