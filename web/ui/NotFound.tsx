import type { JSX } from 'preact';
import { APP_TEXT } from '../lib/text.ts';

interface NotFoundProps {
  message?: string;
  /** The way on. */
  link?: { href: string; name: string };
}

export function NotFound({
  message = APP_TEXT.noPage,
  link = { href: '#/', name: APP_TEXT.home },
}: NotFoundProps): JSX.Element {
  return (
    <div class="dead-end">
      <h1>{message}</h1>
      <a class="button primary" href={link.href}>
        {link.name}
      </a>
    </div>
  );
}
