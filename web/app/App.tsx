import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { MODE_RULES, MODES } from '../../shared/game/modes.ts';
import { DailyScreen } from '../features/play/DailyScreen.tsx';
import { RandomScreen } from '../features/play/RandomScreen.tsx';
import { EndingPanel } from '../game/ending-panel.ts';
import { notice } from '../lib/notice.ts';
import { route } from '../lib/route.ts';
import { APP_TEXT } from '../lib/text.ts';
import { IconButton } from '../ui/Icon.tsx';
import { Broken, lazy } from '../ui/lazy.tsx';
import { useCell } from '../ui/use-cell.ts';
import { Masthead } from './Masthead.tsx';
import { Ending } from './parts.ts';

const LaterScreen = lazy(async () => (await import('./screens.tsx')).LaterScreen);

export function App(): JSX.Element {
  const address = useCell(route);

  // As after a page load, reading and tabbing go on from the new screen, and Enter no longer means the link.
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => route.subscribe(() => main.current?.focus()), []);

  return (
    <>
      <Masthead address={address} />
      <main ref={main} tabIndex={-1}>
        <Notice />
        <EndingPanel.Provider value={Ending}>
          <Screen key={address} address={address} />
        </EndingPanel.Provider>
      </main>
    </>
  );
}

function Screen({ address }: { address: string }): JSX.Element {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  if (error) return <Broken message={APP_TEXT.broken} />;
  const [name = '', ...path] = address.split('/');
  if (name === '' || name === 'daily') return <DailyScreen path={path} />;
  const mode = MODES.find((each) => each === name && MODE_RULES[each].secrets !== 'friend');
  return mode ? <RandomScreen mode={mode} /> : <LaterScreen name={name} path={path} />;
}

function Notice(): JSX.Element | null {
  const text = useCell(notice);
  if (!text) return null;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return (
    <div class="notice" role="alert">
      <p>{text}</p>
      <IconButton icon="close" label={APP_TEXT.close} onClick={dismiss} />
    </div>
  );
}
