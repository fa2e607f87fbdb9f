import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { type Incoming, MAX_BYTES, Unreadable } from './format.ts';
import { ImportReport, WORKING } from './ImportReport.tsx';
import { importHistory, type Report } from './import.ts';
import { readText } from './link.ts';
import { BACKUP_TEXT as TEXT } from './text.ts';
import '../../ui/controls.css';

async function readFile(file: File): Promise<Incoming> {
  if (file.size > MAX_BYTES) throw new Unreadable('too-large');
  return readText(await file.text());
}

export function Importer(): JSX.Element {
  const [report, setReport] = useState<Report>();
  const field = useId();

  /** Whether it went through. */
  async function bringIn(reading: Promise<Incoming>): Promise<boolean> {
    setReport(WORKING);
    const outcome = await importHistory(reading);
    setReport(outcome);
    return outcome.summary !== '';
  }
  const choose = async ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): Promise<void> => {
    const file = input.files?.[0];
    if (file) await bringIn(readFile(file));
    // Or choosing the same file again would be no change.
    input.value = '';
  };
  const paste = async (event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget;
    if (await bringIn(readText(String(new FormData(form).get('history'))))) form.reset();
  };

  return (
    <>
      <p>{TEXT.importHelp}</p>
      <div class="buttons">
        <label class="button history-file">
          {TEXT.chooseFile}
          <input type="file" onChange={choose} />
        </label>
      </div>
      <form class="field" onSubmit={paste}>
        <label for={field}>{TEXT.paste}</label>
        <div class="field-row">
          <input type="text" id={field} name="history" autocomplete="off" spellcheck={false} />
          <button type="submit" class="button">
            {TEXT.import}
          </button>
        </div>
      </form>
      <ImportReport report={report} />
    </>
  );
}
