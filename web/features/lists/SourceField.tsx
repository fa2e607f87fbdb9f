import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IMPORT_TEXT as TEXT } from '#text/lists.ts';
import { notice } from '../../lib/notice.ts';

/** A text area lays out all that it holds, which for more than this would freeze the page. */
const MAX_SHOWN = 30_000;

interface SourceFieldProps {
  typed: string;
  /** Stands in for what was typed, which comes back when it is cleared. */
  file: File | undefined;
  onType(text: string): void;
  onFile(file: File | undefined): void;
}

/** Takes a file that is dropped anywhere on the page, which the browser would otherwise open in its place. */
function useDrop(onFile: (file: File) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listen = (event: DragEvent): void => {
      const { type, dataTransfer } = event;
      if (!dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(type === 'dragover');
      if (type !== 'drop') return;
      const [file, second] = dataTransfer.files;
      if (second) notice.value = TEXT.oneFile;
      else if (file) onFile(file);
    };
    const done = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, listen, { signal: done.signal });
    return () => done.abort();
  }, [onFile]);
  return isOver;
}

/** Type, paste, pick or drop. */
export function SourceField({ typed, file, onType, onFile }: SourceFieldProps): JSX.Element {
  const id = useId();
  const isOver = useDrop(onFile);
  const picker = useRef<HTMLInputElement>(null);

  /** The control that has the focus is about to go. */
  const swapFile = (next: File | undefined): void => {
    picker.current?.focus();
    onFile(next);
  };
  const paste = (event: JSX.TargetedClipboardEvent<HTMLTextAreaElement>): void => {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= MAX_SHOWN) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    swapFile(new File([typed.slice(0, selectionStart), pasted, typed.slice(selectionEnd)], TEXT.pasted));
  };
  const pick = ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void => {
    if (input.files?.[0]) onFile(input.files[0]);
    // So that the same file, once mended, can be picked again.
    input.value = '';
  };

  return (
    <div class={isOver ? 'list-source over' : 'list-source'}>
      {file ? (
        <p class="list-file">
          <b>{file.name}</b>
          <button type="button" class="link" onClick={() => swapFile(undefined)}>
            {TEXT.clear}
          </button>
        </p>
      ) : (
        <div class="field">
          <label for={id}>{TEXT.paste}</label>
          <textarea
            id={id}
            rows={6}
            value={typed}
            placeholder={TEXT.example}
            autocapitalize="off"
            onInput={({ currentTarget }) => onType(currentTarget.value)}
            onPaste={paste}
          />
        </div>
      )}
      <p class="list-picker">
        <label class="button">
          {TEXT.pick}
          <input type="file" ref={picker} onChange={pick} />
        </label>
        <span class="help">{TEXT.drop}</span>
      </p>
    </div>
  );
}
