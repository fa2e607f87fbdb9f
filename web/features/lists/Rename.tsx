import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IMPORT_TEXT, EDIT_TEXT as TEXT } from '#text/lists.ts';
import { oneLine } from '../../../shared/lists/cells.ts';
import { MAX_TITLE } from '../../../shared/lists/entries.ts';
import { TextField } from '../../ui/TextField.tsx';
import type { EditProps } from './EditScreen.tsx';
import { EditSheet } from './EditSheet.tsx';

export function Rename({ list, edit }: EditProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const title = oneLine(typed ?? '');
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setTyped(list.title)}>
        {TEXT.rename}
      </button>
      {typed !== undefined && (
        <EditSheet
          title={TEXT.rename}
          save={() => (title ? edit(() => ({ title }), TEXT.renamed) : TEXT.needsName)}
          close={() => setTyped(undefined)}
        >
          <TextField label={IMPORT_TEXT.name} value={typed} limit={MAX_TITLE} onInput={setTyped} />
        </EditSheet>
      )}
    </>
  );
}
