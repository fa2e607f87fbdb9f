// The oldest browsers (web/build/floor.ts) have these two of ES2023's array methods, and lack the rest.
interface ReadonlyArray<T> {
  findLast<Found extends T>(test: (item: T, index: number) => item is Found): Found | undefined;
  findLast(test: (item: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (item: T, index: number) => unknown): number;
}

interface Array<T> extends Pick<ReadonlyArray<T>, 'findLast' | 'findLastIndex'> {}
