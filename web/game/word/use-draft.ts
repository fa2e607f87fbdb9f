import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { WORD_TEXT } from '#text/first.ts';
import { BLANK } from '../../../shared/game/hangman.ts';
import { Cell } from '../../lib/cell.ts';
import { draftAt, keepDraft } from '../../storage/draft.ts';
import { settings } from '../../storage/settings.ts';
import type { Press } from '../use-keys.ts';
import type { ViewProps } from '../view.ts';
import type { AdvisedBoard } from './advice.ts';
import { type Draft, NO_DRAFT, withKey } from './draft.ts';

// Not in the first download, and fetched at the first key. Until it comes, the referee does the refusing.
let advice: typeof import('./advice.ts') | undefined;
const fetchAdvice = async (): Promise<void> => {
  advice ??= await import('./advice.ts').catch(() => undefined);
};

/** The row being typed. It is a cell, so that a key press redraws that row and nothing else. */
export function useDraft({ table, saved, board, message }: ViewProps<AdvisedBoard>): [Cell<Draft>, Press] {
  const [draft] = useState(() => new Cell<Draft>({ text: draftAt(saved) }));
  /** The word just sent, until another key is pressed. If refused, it comes back to be mended. */
  const sent = useRef('');

  useLayoutEffect(() => draft.subscribe(({ text }) => keepDraft(saved, text)), []);
  useLayoutEffect(
    () =>
      table.refused.subscribe((refused) => {
        if (refused && 'guess' in refused.action && refused.action.guess === sent.current)
          draft.value = { text: sent.current };
      }),
    [],
  );
  useLayoutEffect(() => {
    const { text, cursor = 0 } = draft.value;
    // Until the log has answered, the board is only a guess at the game.
    if (table.loaded.value && Math.max(text.length, cursor + 1) > board.length)
      draft.value = { text: text.slice(0, board.length) };
  }, [board.length, table.loaded.value]);

  function submit(): void {
    const guess = draft.value.text;
    if (!guess) return;
    const objection = guess.includes(BLANK) ? WORD_TEXT.fillBlanks : advice?.objectionTo(guess, board);
    if (objection || !table.act({ guess })) {
      message.value = { text: objection ?? WORD_TEXT.waiting, tone: 'refusal' };
      return;
    }
    sent.current = guess;
    draft.value = NO_DRAFT;
  }

  function edit(key: string): void {
    const before = draft.value.text;
    sent.current = '';
    if (!advice) setTimeout(fetchAdvice);
    draft.value = withKey(draft.value, key, board.length);
    const { text } = draft.value;
    if (text === before) return;

    const whole = text.length === board.length && !text.includes(BLANK);
    const warning = whole && settings.value.warnings && advice?.warningOn(text, board);
    if (warning) message.value = { text: warning, tone: 'warning' };
    else if (message.value.tone === 'warning' || (before && message.value.tone === 'refusal'))
      message.value = { text: '' };
  }

  return [draft, (key) => (key === 'enter' ? submit() : edit(key))];
}
