import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { UI_TEXT } from '#text/common.ts';
import { EMBED_TEXT as TEXT } from '#text/embed.ts';
import { APP_TEXT } from '#text/first.ts';
import { isEmbedded } from '../lib/embedded.ts';
import { iframeCode } from '../lib/iframe-code.ts';
import { embedPath } from '../lib/page-path.ts';
import './page.css';
import './embed-code.css';

interface EmbedCodeProps {
  /** `#/daily/…` or `#/c/…`. */
  href: string;
  /** Names the frame for screen readers. */
  title: string;
}

/** Copies the code that puts a game on another site, and shows it. */
export function EmbedCode({ href, title }: EmbedCodeProps): JSX.Element | null {
  const address = location.origin + embedPath(document.documentElement.lang) + href;
  const code = iframeCode(address, title.trim() || APP_TEXT.name);
  const [last, setLast] = useState<{ code: string; isCopied: boolean }>();
  const shown = last?.code === code ? last : undefined;
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (shown?.isCopied === false) field.current?.focus();
  }, [shown]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      setLast({ code, isCopied: true });
    } catch {
      setLast({ code, isCopied: false });
    }
  }

  if (isEmbedded) return null;
  return (
    <div class="embed-code">
      <button type="button" class="button" onClick={copy}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14" />
        </svg>
        {TEXT.copy}
      </button>
      <div aria-live="polite">
        {shown && <p class="help">{shown.isCopied ? TEXT.copied : UI_TEXT.copyByHand}</p>}
      </div>
      {shown && (
        <textarea
          ref={field}
          aria-label={TEXT.code}
          readOnly
          rows={4}
          dir="ltr"
          value={code}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </div>
  );
}
