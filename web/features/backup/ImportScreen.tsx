import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ScreenProps } from '../../lib/route.ts';
import { Page } from '../../ui/Page.tsx';
import { useAsync } from '../../ui/use-async.ts';
import type { Incoming } from './format.ts';
import { ImportReport, WORKING } from './ImportReport.tsx';
import { explainFailure, importHistory, type Report } from './import.ts';
import { readText } from './link.ts';
import { BACKUP_TEXT as TEXT } from './text.ts';

/** Where a history link lands. It asks first, because the link may be someone else's and a merge is for good. */
export function ImportScreen({ path: [data = ''] }: ScreenProps): JSX.Element {
  const { value: incoming, error } = useAsync(() => readText(`#/import/${data}`));
  const [report, setReport] = useState<Report>();
  const add = async (history: Incoming): Promise<void> => {
    setReport(WORKING);
    setReport(await importHistory(history));
  };
  return (
    <Page title={TEXT.linkTitle}>
      {incoming && (
        <div class="card">
          <p class="holding">{TEXT.linkHolds(incoming.games.length, incoming.lists.length)}</p>
          <p class="help">{TEXT.importHelp}</p>
          <button type="button" class="button primary" onClick={() => add(incoming)}>
            {TEXT.add}
          </button>
        </div>
      )}
      <ImportReport report={error ? { summary: '', problems: [explainFailure(error)] } : report} />
      <p>
        <a href="#/backup">{TEXT.otherWays}</a>
      </p>
    </Page>
  );
}
