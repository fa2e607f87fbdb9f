import { Kept } from './kept.ts';
import type { SavedGame } from './saved-game.ts';

/** What was typed in this tab and not yet entered, and the slot of the game that it was typed at. */
const draft = new Kept(
  'last-word.draft.1',
  (stored) => (Array.isArray(stored) ? stored.map(String) : []),
  'sessionStorage',
);

export function draftAt({ slot }: Pick<SavedGame, 'slot'>): string {
  const [typedAt, text = ''] = draft.value;
  return typedAt === slot ? text : '';
}

export const keepDraft = ({ slot = '' }: SavedGame, text: string): void => draft.keep([slot, text]);

export const dropDraft = (): void => draft.keep([]);
