import type { JSX } from 'preact';
import { BACKUP_TEXT as TEXT } from '#text/backup.ts';
import type { ScreenProps } from '../../lib/route.ts';
import { Page } from '../../ui/Page.tsx';
import { useAsync } from '../../ui/use-async.ts';
import { ImportReport } from './ImportReport.tsx';
import { openHistory } from './open.ts';
import { failureOf } from './report.ts';
import { useImport } from './use-import.ts';

/** Where a history link lands. It asks first, because the link may be someone else's and a merge is for good. */
export function ImportScreen({ path: [data = ''] }: ScreenProps): JSX.Element {
  const { value: history, error } = useAsync(() => openHistory(`#/import/${data}`));
  const { state, start } = useImport();
  const isTaken = typeof state === 'number' || state?.summary !== undefined;
  return (
    <Page title={TEXT.linkTitle}>
      {history && (
        <div class="card">
          <p class="holding">{TEXT.linkHolds(history.games, history.lists)}</p>
          {history.shelved > 0 && <p>{TEXT.shelved(history.shelved)}</p>}
          <p class="help">{TEXT.importHelp}</p>
          <button type="button" class="button primary" disabled={isTaken} onClick={() => start(history.file)}>
            {TEXT.add}
          </button>
        </div>
      )}
      <ImportReport state={error ? failureOf(error) : state} />
      <p>
        <a href="#/backup">{TEXT.otherWays}</a>
      </p>
    </Page>
  );
}
