import { useRef, useState } from 'preact/hooks';
import { importHistory } from './import.ts';
import { openHistory } from './open.ts';
import { failureOf, type Report, reportOf } from './report.ts';

/** Checking a file is about this part of the work. */
const CHECKING = 0.1;

/** While it is under way, the part that is done. */
export type ImportState = Report | number | undefined;

/** `start` says whether the import went through. It does nothing while another is under way. */
export function useImport(): { state: ImportState; start(source: Blob | string): Promise<boolean> } {
  const [state, setState] = useState<ImportState>();
  const isBusy = useRef(false);

  async function start(source: Blob | string): Promise<boolean> {
    if (isBusy.current) return false;
    isBusy.current = true;
    setState(0);
    const report = await openHistory(source, (done) => setState(done * CHECKING))
      .then((history) => importHistory(history, (done) => setState(CHECKING + done * (1 - CHECKING))))
      .then(reportOf, failureOf);
    isBusy.current = false;
    setState(report);
    return report.summary !== undefined;
  }
  return { state, start };
}
