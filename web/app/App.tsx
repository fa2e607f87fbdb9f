import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { APP_TEXT } from '#text/first.ts';
import { MODE_RULES, MODES } from '../../shared/game/modes.ts';
import { DailyScreen } from '../features/play/DailyScreen.tsx';
import { RandomScreen } from '../features/play/RandomScreen.tsx';
import { EndingPanel } from '../game/ending-panel.ts';
import { isCutOff, isEmbedded } from '../lib/embedded.ts';
import { notice } from '../lib/notice.ts';
import { route } from '../lib/route.ts';
import { Broken, lazy } from '../ui/lazy.tsx';
import { useCell } from '../ui/use-cell.ts';
import { Masthead } from './Masthead.tsx';
import { Ending, Foot, Notice } from './parts.ts';

const LaterScreen = lazy(async () =>
  isEmbedded
    ? (await import('./embed/framed-screen.tsx')).LaterScreen
    : (await import('./screens.tsx')).LaterScreen,
);
const BoardsScreen = lazy(async () => (await import('../features/play/BoardsScreen.tsx')).BoardsScreen);

export function App(): JSX.Element {
  const address = useCell(route);

  // As after a page load, reading and tabbing go on from the new screen, and Enter no longer means the link.
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => route.subscribe(() => main.current?.focus()), []);

  return (
    <>
      {isEmbedded ? <div style={{ flex: '0 0 6px' }} /> : <Masthead address={address} />}
      <main ref={main} tabIndex={-1}>
        <News />
        <EndingPanel.Provider value={Ending}>
          <Screen key={address} address={address} />
        </EndingPanel.Provider>
      </main>
      {/* Its room is kept, so that the keys do not jump when it comes. */}
      {Foot && (
        <footer style={{ flex: '0 0 26px', overflow: 'hidden' }}>
          <Foot />
        </footer>
      )}
    </>
  );
}

function Screen({ address }: { address: string }): JSX.Element {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  if (error) return <Broken message={APP_TEXT.broken} />;
  const [name = '', ...path] = address.split('/');
  const later = <LaterScreen name={name} path={path} />;
  if (isEmbedded && isCutOff()) return later;
  if (name === '' || name === 'daily') return <DailyScreen path={path} notFound={later} />;
  if (isEmbedded) return later;
  if (name === 'boards') return <BoardsScreen path={path} notFound={later} />;
  const mode = MODES.find((each) => each === name && MODE_RULES[each].secrets !== 'friend');
  return mode ? <RandomScreen mode={mode} /> : later;
}

function News(): JSX.Element | null {
  const news = useCell(notice);
  return news ? <Notice news={news} /> : null;
}
