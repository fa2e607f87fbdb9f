import type { ComponentChildren, JSX } from 'preact';
import { INSTALL_TEXT as TEXT } from '#text/install.ts';
import { Page } from '../../ui/Page.tsx';
import { ShareButtons } from '../../ui/ShareButtons.tsx';
import { useAsync } from '../../ui/use-async.ts';
import { InstallButton } from './InstallButton.tsx';
import { useWay } from './way.ts';

interface InstallProps {
  exportHistory(): Promise<{ link: string | undefined; games: number; lists: number; shelved: number }>;
}

export function InstallScreen(props: InstallProps): JSX.Element {
  const way = useWay();
  return (
    <Page title={TEXT.title} lead={TEXT.lead}>
      {way === 'ios' ? (
        <IosSteps {...props} />
      ) : (
        <div class="card install-card">
          <img src="/icon.svg" alt="" width="64" height="64" />
          <p>{{ installed: TEXT.installed, button: TEXT.withButton, menu: TEXT.fromMenu }[way]}</p>
          {way === 'button' && <InstallButton />}
          {way === 'menu' && <a href="#/backup">{TEXT.moveHistory}</a>}
        </div>
      )}
    </Page>
  );
}

/** An app on the Home Screen has storage of its own, so the history travels by the clipboard. */
function IosSteps({ exportHistory }: InstallProps): JSX.Element | null {
  const { done, value: history } = useAsync(exportHistory);
  if (!done) return <progress aria-label={TEXT.gathering} />;
  const link = history?.link;
  const needsFile = history && !link && history.games + history.lists + history.shelved > 0;
  return (
    <>
      <ol class="install-steps">
        {link && (
          <Step {...TEXT.steps.copy}>
            <ShareButtons text={link} copyLabel={TEXT.copyHistory} copyOnly />
          </Step>
        )}
        {needsFile && (
          <Step {...TEXT.steps.save}>
            <a href="#/backup">{TEXT.saveHistory}</a>
          </Step>
        )}
        <Step {...TEXT.steps.add}>
          <svg viewBox="0 0 104 24" class="icon" aria-hidden="true">
            <path d="M8.5 9H5v13h14V9h-3.5M12 15V2M8.5 5.5 12 2l3.5 3.5M40 12h22m-4-4 4 4-4 4M92 8v8m-4-4h8" />
            <rect x="83" y="3" width="18" height="18" rx="4" />
          </svg>
        </Step>
        {link && <Step {...TEXT.steps.paste} />}
        {needsFile && <Step {...TEXT.steps.choose} />}
      </ol>
      <p class="aside">{TEXT.safariForgets}</p>
    </>
  );
}

function Step(props: { title: string; text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <li>
      <b>{props.title}</b>
      <p>{props.text}</p>
      {props.children}
    </li>
  );
}
