import type { JSX } from 'preact';
import { INSTALL_TEXT } from '#text/install.ts';
import { installOffer } from './offer.ts';
import { useWay } from './way.ts';
import './install.css';

/** An offer can be used once. After a no, the browser makes another. */
function prompt(): void {
  installOffer.value?.prompt().catch(() => {});
  installOffer.value = undefined;
}

/** The browser's own prompt where it has one, and otherwise the way to the instructions. */
export function InstallButton(): JSX.Element {
  return useWay() === 'button' ? (
    <button type="button" class="button" onClick={prompt}>
      {INSTALL_TEXT.install}
    </button>
  ) : (
    <a class="button" href="#/install">
      {INSTALL_TEXT.how}
    </a>
  );
}
