import { useLayoutEffect, useState } from 'preact/hooks';

/** Empty while the work is under way. */
export interface Loading<T> {
  done?: true;
  value?: T;
  error?: unknown;
}

/** Runs the work again whenever an input changes, and ignores results that come too late. */
export function useAsync<T>(work: () => Promise<T>, inputs: unknown[] = []): Loading<T> {
  const [loading, setLoading] = useState<Loading<T>>({});
  useLayoutEffect(() => {
    let wanted = true;
    work().then(
      (value) => wanted && setLoading({ done: true, value }),
      (error: unknown) => wanted && setLoading({ done: true, error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return loading;
}
