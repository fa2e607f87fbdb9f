// The build puts this in place of Vite's own helper, which is several times the size.

const asked = new Map<string, Promise<unknown>>();

function fetchOnce(file: string): Promise<unknown> {
  const fetching =
    asked.get(file) ??
    new Promise((resolve, reject) => {
      const isStyle = file.endsWith('.css');
      const link = document.createElement('link');
      link.rel = isStyle ? 'stylesheet' : 'modulepreload';
      link.href = `/${file}`;
      link.onload = resolve;
      link.onerror = () => {
        asked.delete(file);
        link.remove();
        reject(new Error(file));
      };
      document.head.append(link);
      // The import itself waits for scripts, and some browsers preload none.
      if (!isStyle) resolve(link);
    });
  asked.set(file, fetching);
  return fetching;
}

/** Fetches all of a lazy part's files at once, and runs it when its styles have come. */
export const __vitePreload = <T>(load: () => Promise<T>, files: string[] = []): Promise<T> =>
  Promise.all(files.map(fetchOnce)).then(load);

/** What Vite calls for `import(…).then(…)`. */
export const __vitePreloadThunk = <T>(load: () => Promise<() => T>, files?: string[]): Promise<T> =>
  __vitePreload(load, files).then((thunk) => thunk?.());
