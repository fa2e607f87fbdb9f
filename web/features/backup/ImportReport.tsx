import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { BACKUP_TEXT as TEXT } from '#text/backup.ts';
import type { ImportState } from './use-import.ts';
import './backup.css';

/** Drawn before there is a report too, since a live region announces only what changes. */
export function ImportReport({ state }: { state: ImportState }): JSX.Element {
  const region = useRef<HTMLDivElement>(null);
  const isWorking = typeof state === 'number';
  const report = isWorking ? undefined : state;
  useEffect(() => {
    if (isWorking || report) region.current?.scrollIntoView({ block: 'center' });
  }, [isWorking, report]);
  return (
    <>
      <div class="import-report" ref={region} role="status">
        {isWorking && <b>{TEXT.working}</b>}
        {report?.summary && (
          <p>
            <b>{report.summary}</b> <a href="#/statistics">{TEXT.seeStatistics}</a>
          </p>
        )}
        {report?.notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
        {report?.problems.map((problem) => (
          <p key={problem} class="error">
            {problem}
          </p>
        ))}
      </div>
      {isWorking && <progress class="backup-progress" aria-label={TEXT.working} value={state} />}
    </>
  );
}
