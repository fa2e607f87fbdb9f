import { isIos } from '../../lib/apple.ts';
import { Cell } from '../../lib/cell.ts';
import { isInstalled } from '../../lib/installed.ts';
import { useCell } from '../../ui/use-cell.ts';
import { installOffer } from './offer.ts';

/** How the app can be installed from here. */
export type Way = 'installed' | 'button' | 'ios' | 'menu';

const justInstalled = new Cell(false);
addEventListener('appinstalled', () => {
  justInstalled.value = true;
});

export function useWay(): Way {
  const offer = useCell(installOffer);
  if (useCell(justInstalled) || isInstalled()) return 'installed';
  if (offer) return 'button';
  return isIos() ? 'ios' : 'menu';
}
