import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { UI_TEXT } from '#text/common.ts';
import { IconButton } from './IconButton.tsx';
import './page.css';
import './sheet.css';

interface SheetProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. */
export function Sheet({ title, onClose, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const isOutside = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removal, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      class="sheet"
      ref={dialog}
      aria-labelledby={heading}
      // The event comes late, and one from a sheet that has gone must not close the next.
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      // A drag that began inside, as to select text, is no tap on the backdrop.
      onMouseDown={({ target }) => {
        isOutside.current = target === dialog.current;
      }}
      onClick={({ target }) => isOutside.current && target === dialog.current && onClose()}
    >
      <div class="sheet-body">
        <div class="sheet-head">
          <h2 id={heading}>{title}</h2>
          <IconButton icon="close" label={UI_TEXT.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
