import type { JSX } from 'preact';
import { APP_TEXT } from '#text/first.ts';
import { Icon } from '../ui/Icon.tsx';
import './masthead.css';

export function Masthead({ address }: { address: string }): JSX.Element {
  return (
    <header class="masthead">
      <a class="wordmark" href="#/">
        {APP_TEXT.name}
      </a>
      <nav>
        {(['today', 'statistics', 'settings'] as const).map((page) => (
          <a
            key={page}
            class={page === 'today' ? 'pill' : 'icon-button'}
            href={`#/${page}`}
            title={APP_TEXT[page]}
            aria-current={address.startsWith(page) ? 'page' : undefined}
          >
            <Icon name={page} />
            <span class={page === 'today' ? undefined : 'spoken'}>{APP_TEXT[page]}</span>
          </a>
        ))}
      </nav>
    </header>
  );
}
