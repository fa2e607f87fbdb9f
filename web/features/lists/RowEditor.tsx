import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { EDIT_TEXT, IMPORT_TEXT, PREVIEW_TEXT as TEXT } from '#text/lists.ts';
import { MAX_SECRET } from '../../../shared/game/modes.ts';
import { type ListEntry, MAX_CLUE } from '../../../shared/lists/entries.ts';
import { TextField } from '../../ui/TextField.tsx';

interface RowEditorProps {
  entry: ListEntry;
  /** Gives the reason if the entry cannot be taken. */
  take(entry: ListEntry): string | undefined;
  refusal?: string | undefined;
  close(): void;
}

/** An entry's fields, in its place in the preview. Leaving them counts, so that Save list takes what was typed. */
export function RowEditor({ entry, take, close, ...given }: RowEditorProps): JSX.Element {
  const [typed, setTyped] = useState(entry);
  const [refusal, setRefusal] = useState(given.refusal);
  const box = useRef<HTMLTableCellElement>(null);
  const field = (): HTMLInputElement | null | undefined => box.current?.querySelector('input');
  useLayoutEffect(() => field()?.focus(), []);
  // The browser then refuses to submit the list.
  useLayoutEffect(() => field()?.setCustomValidity(refusal ?? ''), [refusal]);
  const isClosed = useRef(false);

  const attempt = (): boolean => {
    const reason = take(typed);
    setRefusal(reason);
    return !reason;
  };
  const leave = (): void => {
    isClosed.current = true;
    close();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') leave();
    if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (attempt()) leave();
  };
  const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    if (!isClosed.current && !box.current?.contains(relatedTarget as Node)) attempt();
  };
  // Safari gives a button no focus, so a press on Cancel would count as leaving.
  const keepFocus = (event: Event): void => event.preventDefault();

  return (
    <td class="row-editor" colSpan={4} ref={box} onKeyDown={onKeyDown} onFocusOut={onFocusOut}>
      <div class="list-form">
        <TextField
          label={IMPORT_TEXT.columns.entry}
          value={typed.text}
          limit={MAX_SECRET}
          onInput={(text) => setTyped({ ...typed, text })}
        />
        <TextField
          label={EDIT_TEXT.clue}
          value={typed.clue ?? ''}
          limit={MAX_CLUE}
          onInput={(clue) => setTyped({ ...typed, clue })}
        />
        <p class="error" role="alert">
          {refusal}
        </p>
        <div class="buttons">
          <button type="button" class="button" onMouseDown={keepFocus} onClick={leave}>
            {TEXT.cancel}
          </button>
          <button
            type="button"
            class="button primary"
            onMouseDown={keepFocus}
            onClick={() => attempt() && leave()}
          >
            {TEXT.done}
          </button>
        </div>
      </div>
    </td>
  );
}
