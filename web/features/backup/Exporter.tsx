import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { BACKUP_TEXT as TEXT } from '#text/backup.ts';
import { today } from '../../lib/today.ts';
import { download } from '../../ui/download.ts';
import { ShareButtons } from '../../ui/ShareButtons.tsx';
import { type Loading, useAsync } from '../../ui/use-async.ts';
import { type Export, exportHistory } from './export.ts';
import { MAX_LINK } from './link.ts';

/** Stops work that is no longer wanted. `progress` is set until the export is of this edition. */
function useExport(edition: number): Loading<Export> & { progress: number | undefined } {
  const [progress, setProgress] = useState<number | undefined>(0);
  const run = useMemo(() => new AbortController(), [edition]);
  useEffect(() => () => run.abort(), [run]);
  const loading = useAsync(async () => {
    setProgress(0);
    try {
      return await exportHistory((done) => {
        run.signal.throwIfAborted();
        setProgress(done);
      });
    } finally {
      if (!run.signal.aborted) setProgress(undefined);
    }
  }, [run]);
  return { ...loading, progress };
}

/** The export is made again whenever `edition` changes. */
export function Exporter({ edition }: { edition: number }): JSX.Element {
  const { done, value: history, progress } = useExport(edition);
  if (!done || progress !== undefined)
    return (
      <label>
        {TEXT.counting}
        <progress class="backup-progress" value={progress} />
      </label>
    );
  if (!history) return <p>{TEXT.blocked}</p>;

  const { games, lists, shelved, unreadable, file, link } = history;
  const leftOut = unreadable > 0 && <p class="error">{TEXT.leftOut(unreadable)}</p>;
  if (games + lists + shelved === 0) return leftOut || <p>{TEXT.nothing}</p>;

  const isSendable = link !== undefined && link.length <= MAX_LINK;
  const save = (
    <button type="button" class="button" onClick={() => download(TEXT.fileName(today.value), file)}>
      {TEXT.saveFile}
    </button>
  );
  return (
    <div class="card">
      <p class="holding">{TEXT.holds(games, lists)}</p>
      {shelved > 0 && <p>{TEXT.shelved(shelved)}</p>}
      {leftOut}
      <p class="help">{isSendable ? TEXT.linkHelp : link ? TEXT.tooLong : TEXT.fileOnly}</p>
      {link ? (
        <ShareButtons text={link} copyLabel={isSendable ? TEXT.copyLink : TEXT.copyText}>
          {save}
        </ShareButtons>
      ) : (
        <div class="buttons">{save}</div>
      )}
    </div>
  );
}
