import { useLayoutEffect } from 'preact/hooks';

/** Where one step takes another's place at the same address, reading and typing go on from the top. */
export function useStep(step: unknown): void {
  useLayoutEffect(() => {
    const main = document.querySelector('main');
    main?.scrollTo(0, 0);
    main?.focus();
  }, [step]);
}
