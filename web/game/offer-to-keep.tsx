import { INSTALL_TEXT } from '#text/install.ts';
import { isSafari } from '../lib/apple.ts';
import { isInstalled } from '../lib/installed.ts';
import { notice } from '../lib/notice.ts';
import { Kept } from '../storage/kept.ts';

type Stored = 'list' | 'results';

const offered = new Kept<unknown[]>('last-word.offered-to-keep.1', (stored) =>
  Array.isArray(stored) ? stored : [],
);

function close(): void {
  notice.value = undefined;
}

/** Safari empties a tab's storage after seven days away. Says so once for each kind of thing that is stored. */
export function offerToKeep(stored: Stored = 'list'): void {
  if (!isSafari() || isInstalled() || offered.value.includes(stored)) return;
  offered.keep([...offered.value, stored]);
  const { warning, install, save } = INSTALL_TEXT.keep;
  notice.value = (
    <>
      {warning}{' '}
      <a href="#/install" onClickCapture={close}>
        {install}
      </a>
      {' · '}
      <a href="#/backup" onClickCapture={close}>
        {save}
      </a>
    </>
  );
}
