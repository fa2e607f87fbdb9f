import { Cell } from '../../lib/cell.ts';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Chromium's offer to install the app. It can come before any later code has loaded. */
export const installOffer = new Cell<InstallOffer | undefined>(undefined);

addEventListener('beforeinstallprompt', (event) => {
  // Or Android would cover the keys with a bar of its own.
  event.preventDefault();
  installOffer.value = event as InstallOffer;
});
