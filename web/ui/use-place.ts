import { useLayoutEffect, useState } from 'preact/hooks';
import { keepPlace, placeOf } from '../lib/place.ts';

/** State that a reload or Back finds again. */
export function usePlace<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(placeOf<T>(name) ?? initial);
  useLayoutEffect(() => keepPlace(name, value), [value]);
  return [value, setValue];
}
