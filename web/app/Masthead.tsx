import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { MODES } from '../../shared/game/modes.ts';
import { DAILY_WORD, SERIES } from '../../shared/series.ts';
import { MODE_NAMES } from '../../shared/text/modes.ts';
import { APP_TEXT } from '../lib/text.ts';
import { Icon } from '../ui/Icon.tsx';
import './masthead.css';

const GAMES = [
  ...SERIES.map((series) => [series === DAILY_WORD ? '' : `daily/${series.id}`, series.name]),
  ...MODES.map((mode) => [mode, MODE_NAMES[mode]]),
];

const PAGES = ['archive', 'statistics', 'friends', 'settings'] as const;

export function Masthead({ address }: { address: string }): JSX.Element {
  const here = address
    .replace(/^daily\/guess-the-word.*/, '')
    .replace(/^(daily\/classic).*/, '$1')
    .replace(/^(statistics).*/, '$1');
  const current = (path?: string): 'page' | undefined => (path === here ? 'page' : undefined);

  const tabs = useRef<HTMLElement>(null);
  useEffect(() => {
    const strip = tabs.current;
    const tab = strip?.querySelector<HTMLElement>('[aria-current]');
    // scrollIntoView would also move the place from which Tab starts.
    if (strip && tab) strip.scrollLeft = tab.offsetLeft - (strip.clientWidth - tab.clientWidth) / 2;
  }, [here]);

  return (
    <header class="masthead">
      <a class="wordmark" href="#/">
        {APP_TEXT.name}
      </a>
      <nav class="tabs" aria-label={APP_TEXT.games} ref={tabs}>
        {GAMES.map(([path, name]) => (
          <a key={path} href={`#/${path}`} aria-current={current(path)}>
            {name}
          </a>
        ))}
      </nav>
      <nav class="pages" aria-label={APP_TEXT.more}>
        {PAGES.map((page) => (
          <a
            key={page}
            class="icon-button"
            href={`#/${page}`}
            title={APP_TEXT[page]}
            aria-current={current(page)}
          >
            <Icon name={page} />
            <span class="spoken">{APP_TEXT[page]}</span>
          </a>
        ))}
      </nav>
    </header>
  );
}
