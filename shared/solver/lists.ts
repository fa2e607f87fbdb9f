/** The numbers from 0 up to, but not including, `count`. */
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, one) => total + one, 0);

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The letters that the words use, in order, and each one's number by its character code. */
export function alphabetOf(words: readonly string[]): { letters: string; numbers: Uint8Array } {
  // Latin, Greek and Cyrillic all come before this.
  const numbers = new Uint8Array(0x800);
  for (const word of words) for (let at = 0; at < word.length; at++) numbers[word.charCodeAt(at)] = 1;
  let letters = '';
  for (let code = numbers.indexOf(1); code >= 0; code = numbers.indexOf(1, code + 1)) {
    numbers[code] = letters.length;
    letters += String.fromCharCode(code);
  }
  return { letters, numbers };
}

/** `map`, for a list that may hold the same item many times and is costly to work through. */
export function eachOnce<Item, Result>(items: readonly Item[], resultOf: (item: Item) => Result): Result[] {
  const results = new Map([...new Set(items)].map((item) => [item, resultOf(item)]));
  return items.map((item) => results.get(item) as Result);
}
