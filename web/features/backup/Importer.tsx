import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { BACKUP_TEXT as TEXT } from '#text/backup.ts';
import { ImportReport } from './ImportReport.tsx';
import { useImport } from './use-import.ts';
import '../../ui/controls.css';

export function Importer(): JSX.Element {
  const { state, start } = useImport();
  const field = useId();

  const choose = async ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): Promise<void> => {
    const file = input.files?.[0];
    if (file) await start(file);
    // Or choosing the same file again would be no change.
    input.value = '';
  };
  const paste = async (event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget;
    const text = String(new FormData(form).get('history'));
    // A double tap finds the field emptied, and must not wipe out the report.
    if ((text || state === undefined) && (await start(text))) form.reset();
  };

  return (
    <>
      <p>{TEXT.importHelp}</p>
      <div class="buttons">
        <label class="button history-file">
          {TEXT.chooseFile}
          <input type="file" disabled={typeof state === 'number'} onChange={choose} />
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
      <ImportReport state={state} />
    </>
  );
}
