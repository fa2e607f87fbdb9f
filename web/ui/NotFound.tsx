import type { JSX } from 'preact';
import { UI_TEXT } from '#text/common.ts';
import './page.css';

interface NotFoundProps {
  message?: string;
  /** The way on. */
  link?: { href: string; name: string };
}

export function NotFound({
  message = UI_TEXT.noPage,
  link = { href: '#/', name: UI_TEXT.home },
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
