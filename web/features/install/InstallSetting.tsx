import type { JSX } from 'preact';
import { INSTALL_TEXT } from '#text/install.ts';
import { InstallButton } from './InstallButton.tsx';
import { useWay } from './way.ts';

export function InstallSetting(): JSX.Element {
  if (useWay() === 'installed') return <p>{INSTALL_TEXT.installed}</p>;
  return (
    <div class="install-setting">
      <p>
        <b>{INSTALL_TEXT.title}</b>
        <span class="help">{INSTALL_TEXT.lead}</span>
      </p>
      <InstallButton />
    </div>
  );
}
