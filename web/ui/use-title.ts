import { useEffect } from 'preact/hooks';
import { APP_TEXT } from '#text/first.ts';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · ${APP_TEXT.name}`;
  }, [title]);
}
