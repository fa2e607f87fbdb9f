import type { ComponentChild, JSX } from 'preact';
import { TROUBLE_TEXT, UI_TEXT } from '#text/common.ts';
import { isEmbedded } from '../lib/embedded.ts';
import { notice } from '../lib/notice.ts';
import { IconButton } from '../ui/IconButton.tsx';
import '../ui/notice.css';

const SENTENCES = new Map<ComponentChild, string>(Object.entries(TROUBLE_TEXT));

/** Many browsers give a frame no storage, so there it is told quietly, in the foot. */
export const isAboutSaving = (news: ComponentChild): boolean =>
  news === 'cannotSave' || news === 'cannotKeep';

function dismiss(): void {
  notice.value = undefined;
}

export function Notice({ news }: { news: ComponentChild }): JSX.Element | null {
  if (isEmbedded && isAboutSaving(news)) return null;
  return (
    <div class="notice" role="alert">
      <p>{SENTENCES.get(news) ?? news}</p>
      <IconButton icon="close" label={UI_TEXT.close} onClick={dismiss} />
    </div>
  );
}
