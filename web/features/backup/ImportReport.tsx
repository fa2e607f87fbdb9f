import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Report } from './import.ts';
import { BACKUP_TEXT as TEXT } from './text.ts';
import './backup.css';

export const WORKING: Report = { summary: TEXT.working, problems: [] };

/** Drawn before there is a report too, since a live region announces only what changes. */
export function ImportReport({ report }: { report: Report | undefined }): JSX.Element {
  const region = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (report) region.current?.scrollIntoView({ block: 'center' });
  }, [report]);
  return (
    <div class="import-report" ref={region} role="status">
      {report?.summary && (
        <p>
          <b>{report.summary}</b> {report !== WORKING && <a href="#/statistics">{TEXT.seeStatistics}</a>}
        </p>
      )}
      {report?.problems.map((problem) => (
        <p key={problem} class="error">
          {problem}
        </p>
      ))}
    </div>
  );
}
