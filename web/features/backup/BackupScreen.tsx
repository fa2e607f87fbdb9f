import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BACKUP_TEXT as TEXT } from '#text/backup.ts';
import { edition } from '../../storage/database.ts';
import { askToPersist, isPersistent } from '../../storage/persistence.ts';
import { Page } from '../../ui/Page.tsx';
import { useAsync } from '../../ui/use-async.ts';
import { useCell } from '../../ui/use-cell.ts';
import { Exporter } from './Exporter.tsx';
import { Importer } from './Importer.tsx';

export function BackupScreen(): JSX.Element {
  return (
    <Page title={TEXT.title} lead={TEXT.lead}>
      <h2>{TEXT.exporting}</h2>
      <Exporter edition={useCell(edition)} />
      <h2>{TEXT.importing}</h2>
      <Importer />
      <h2>{TEXT.keeping}</h2>
      <Persistence />
    </Page>
  );
}

function Persistence(): JSX.Element | null {
  const { done, value: wasKept } = useAsync(isPersistent);
  const [granted, setGranted] = useState<boolean>();
  if (!done) return null;
  const isKept = granted ?? wasKept;
  return (
    <>
      <p role="status">
        {isKept ? TEXT.persistent : TEXT.notPersistent} {granted === false && <b>{TEXT.declined}</b>}
      </p>
      {!isKept && (
        <div class="buttons">
          <button type="button" class="button" onClick={() => askToPersist().then(setGranted)}>
            {TEXT.askToKeep}
          </button>
        </div>
      )}
    </>
  );
}
