import type { JSX } from 'preact';
import { INSTALL_TEXT } from '#text/install.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { IconButton } from '../../ui/IconButton.tsx';
import { useCell } from '../../ui/use-cell.ts';
import { InstallButton } from './InstallButton.tsx';
import { useWay } from './way.ts';

/** A line under an ending, where installing is known to work, until the player says no. */
export function InstallNudge(): JSX.Element | null {
  const way = useWay();
  if (!useCell(settings).offersInstall || (way !== 'button' && way !== 'ios')) return null;
  const decline = (): void => {
    document.querySelector<HTMLElement>('.ending')?.focus();
    changeSettings({ offersInstall: false });
  };
  return (
    <div class="install-nudge">
      <p>{INSTALL_TEXT.nudge}</p>
      <InstallButton />
      <IconButton icon="close" label={INSTALL_TEXT.decline} onClick={decline} />
    </div>
  );
}
