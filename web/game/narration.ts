// Puts the latest move into words.

import { PLAY_TEXT } from '#text/first.ts';
import type { Board } from '../../shared/game/board.ts';
import type { Hint } from '../../shared/game/game.ts';
import type { InLanguage } from '../../shared/game/language.ts';
import { shownLanguage } from './shown-language.ts';

export interface Message {
  text: string;
  /** Read out before the text: what a sighted player gets from the board. */
  spoken?: string | undefined;
  tone?: 'intro' | 'refusal' | 'warning' | 'tip' | 'ending';
}

/** The sentences that differ between the two games. */
export interface Narrator<B> {
  howToPlay(board: B): string;
  /** The reply to the latest guess. */
  reply(board: B): Message;
  ending(board: B, answer: string): string;
}

export function hintText(hint: Hint, rules: InLanguage): string {
  if (hint.hint === 'count') return hint.count ? PLAY_TEXT.count(hint.count) : PLAY_TEXT.noneFit;
  return hint.hint === 'letter'
    ? PLAY_TEXT.letterAt(shownLanguage(rules).capitals(hint.letter), hint.position)
    : hint.text;
}

export function narrate<B extends Board>(board: B, narrator: Narrator<B>): Message {
  const move = board.moves.at(-1);
  if (board.answer !== undefined) return { text: narrator.ending(board, board.answer), tone: 'ending' };
  if (!move)
    return { text: board.rules.evil ? PLAY_TEXT.howToPlayEvil : narrator.howToPlay(board), tone: 'intro' };
  if ('hint' in move) {
    // The definition has a place of its own above the board.
    return move.hint === 'definition'
      ? { text: '', spoken: move.text }
      : { text: hintText(move, board.rules) };
  }
  return 'difficulty' in move
    ? { text: PLAY_TEXT.lowered[move.difficulty as 'normal' | 'hard'] }
    : narrator.reply(board);
}
