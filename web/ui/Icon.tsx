import type { JSX } from 'preact';

const PATHS = {
  today: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  statistics: 'M6 20v-7M12 20V5M18 20V10M3 20h18',
  settings: 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 9a3 3 0 1 0 .01 0z',
  options: 'M4 7h16M4 17h16M15 4v6M9 14v6',
  howToPlay: 'M8 8c0-5 8-5 8 0 0 3-4 3-4 7M12 20v-.5',
  hint: 'M9 17v-2a6 6 0 1 1 6 0v2zM10 21h4',
  recap: 'M4 7h16M4 12h16M4 17h9',
  giveUp: 'M6 21V4h13l-3 5 3 5H6',
  close: 'M6 6l12 12M18 6 6 18',
  backspace: 'M9 5h12v14H9l-6-7zM12 9l6 6m0-6-6 6',
  down: 'M7 10l5 5 5-5',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
