import type { ComponentType, JSX } from 'preact';
import { APP_TEXT } from '#text/first.ts';
import { useAsync } from './use-async.ts';

type Lazy<P> = ((props: P) => JSX.Element | null) & { preload(): void };

/** A component that is downloaded when first drawn, or earlier if asked. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): Lazy<P> {
  let Loaded: ComponentType<P> | undefined;
  const fetchOnce = async (): Promise<void> => {
    Loaded ??= await load();
  };
  function Component(props: P): JSX.Element | null {
    const { error } = useAsync(fetchOnce);
    if (Loaded) return <Loaded {...props} />;
    return error ? <Broken message={whyNotLoaded()} /> : null;
  }
  return Object.assign(Component, { preload: () => void fetchOnce().catch(() => {}) });
}

export const whyNotLoaded = (): string => (navigator.onLine ? APP_TEXT.notLoaded : APP_TEXT.notLoadedOffline);

/** Browsers remember a failed import until the page is loaded again. */
export function Broken({ message }: { message: string }): JSX.Element {
  return (
    <p class="dead-end" role="alert">
      {message}
      <button type="button" class="pill" onClick={() => location.reload()}>
        {APP_TEXT.reload}
      </button>
    </p>
  );
}
