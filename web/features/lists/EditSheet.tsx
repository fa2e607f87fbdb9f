import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { EDIT_TEXT as TEXT } from '#text/lists.ts';
import { Sheet } from '../../ui/Sheet.tsx';

/** Gives the reason if it did not happen. */
type Attempt = () => Promise<string | undefined> | string;

interface EditSheetProps {
  title: string;
  save: Attempt;
  remove?: Attempt;
  close(): void;
  children: ComponentChildren;
}

/** A small form that stays open, with all that was typed, until it is saved. */
export function EditSheet({ title, save, remove, close, children }: EditSheetProps): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector('input')?.focus(), []);
  const trying =
    (attempt: Attempt) =>
    async (event: Event): Promise<void> => {
      event.preventDefault();
      const reason = await attempt();
      if (reason) setRefusal(reason);
      else close();
    };
  return (
    <Sheet title={title} onClose={close}>
      <form class="list-form" ref={form} onSubmit={trying(save)}>
        {children}
        <p class="error" role="alert">
          {refusal}
        </p>
        <div class="buttons">
          {remove && (
            <button type="button" class="button" onClick={trying(remove)}>
              {TEXT.remove}
            </button>
          )}
          <button type="submit" class="button primary">
            {TEXT.save}
          </button>
        </div>
      </form>
    </Sheet>
  );
}
