/**
 * One item from each list, all with different keys, or undefined if there is no such choice. A list gets its first
 * free item; where it has none, an earlier list moves on to make room.
 */
export function matched<T>(lists: readonly (readonly T[])[], keyOf: (item: T) => string): T[] | undefined {
  const chosen: T[] = [];
  const holders = new Map<string, number>();

  function place(at: number, tried: Set<string>): boolean {
    const items = lists[at] ?? [];
    const canBeFreed = (key: string): boolean =>
      !tried.has(key) && place(holders.get(key) as number, tried.add(key));
    const item =
      items.find((each) => !holders.has(keyOf(each))) ?? items.find((each) => canBeFreed(keyOf(each)));
    if (item === undefined) return false;
    chosen[at] = item;
    holders.set(keyOf(item), at);
    return true;
  }

  return lists.every((_, at) => place(at, new Set())) ? chosen : undefined;
}
