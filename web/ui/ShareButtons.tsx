import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { UI_TEXT } from '#text/common.ts';
import './page.css';
import './share-buttons.css';

interface ShareButtonsProps {
  /** Any link goes in the text: given both, some apps drop one. */
  text: string;
  /** In place of "Copy". */
  copyLabel?: string;
  /** For text that is to be pasted on this device. */
  copyOnly?: boolean;
  /** While the text is not yet what it will be. */
  isWaiting?: boolean;
  /** More buttons for the same row. */
  children?: ComponentChildren;
}

/** Share and Copy. Browsers allow either only within the tap itself, so the text must be ready beforehand. */
export function ShareButtons({
  text,
  copyLabel = UI_TEXT.copy,
  copyOnly,
  isWaiting,
  children,
}: ShareButtonsProps): JSX.Element {
  const [last, setLast] = useState<{ text: string; outcome: 'copied' | 'refused' }>();
  const outcome = last?.text === text ? last.outcome : undefined;
  const canShare = !copyOnly && 'share' in navigator;

  async function share(): Promise<void> {
    setLast(undefined);
    try {
      await navigator.share({ text });
    } catch (error) {
      // The player closed the sheet, or tapped again while it was opening.
      const isHarmless = ['AbortError', 'InvalidStateError'].includes((error as Error).name);
      if (!isHarmless) setLast({ text, outcome: 'refused' });
    }
  }

  async function copy(): Promise<void> {
    setLast(undefined);
    try {
      // Plain http has no clipboard at all, and that lands in the same place as a refusal.
      await navigator.clipboard.writeText(text);
      setLast({ text, outcome: 'copied' });
    } catch {
      setLast({ text, outcome: 'refused' });
    }
  }

  return (
    <div class="share-buttons">
      <div class="buttons">
        {canShare && (
          <button type="button" class="button primary" disabled={isWaiting} onClick={share}>
            {UI_TEXT.share}
          </button>
        )}
        <button
          type="button"
          class={canShare ? 'button' : 'button primary'}
          disabled={isWaiting}
          onClick={copy}
        >
          {copyLabel}
        </button>
        {children}
      </div>
      <p role="status">{outcome === 'copied' && UI_TEXT.copied}</p>
      {outcome === 'refused' && <TextToSelect text={text} />}
    </div>
  );
}

function TextToSelect({ text }: { text: string }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  return (
    <label>
      {UI_TEXT.copyByHand}
      <textarea ref={field} readOnly rows={4} value={text} />
    </label>
  );
}
