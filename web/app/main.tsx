import { render } from 'preact';
import '../ui/theme.css';
import '../ui/base.css';
import { isEmbedded } from '../lib/embedded.ts';
import { goToPageIn } from '../storage/languages.ts';
import { settings } from '../storage/settings.ts';
import { ignoreStrayTaps } from '../ui/stray-taps.ts';
import { App } from './App.tsx';
import { dress } from './dress.ts';
import { steerLinks } from './embed/links.ts';
import { mindTheHost } from './embed/manners.ts';
import '../features/install/offer.ts';
import './too-old.css';

/** Long enough for the first game to be dealt before downloads compete with it. */
const SETTLE_MS = 800;

function start(): void {
  dress(settings.value);
  settings.subscribe(dress);
  ignoreStrayTaps();
  // An older browser can get this far, only to fail in mid-game. This is the newest method that play needs.
  if (!('findLast' in [])) throw new Error('This browser is too old.');
  render(<App />, document.body);
  document.getElementById('too-old')?.remove();
  if (isEmbedded) return;
  setTimeout(
    // If the connection has just dropped, the game plays on and the next visit does this.
    () =>
      import('./background.ts').then(
        ({ startBackgroundWork }) => startBackgroundWork(),
        () => {},
      ),
    SETTLE_MS,
  );
}

// A player who has chosen a language gets its page, whichever one a link names. An embed's is its host's choice.
const { language } = settings.value;
if (isEmbedded) {
  mindTheHost();
  steerLinks();
  start();
} else if (!(language && goToPageIn(language))) start();
