import { HANGMAN_TEXT, HOW_TO_PLAY } from '#text/game.ts';
import type { HangmanBoard } from '../../../shared/game/board.ts';
import { gaveUp } from '../../../shared/game/game.ts';
import { inCase } from '../../../shared/game/hangman.ts';
import { MODE_RULES } from '../../../shared/game/modes.ts';
import type { Narrator } from '../narration.ts';
import { shownLanguage } from '../shown-language.ts';

export const leftOf = ({ mode, remaining }: HangmanBoard): string =>
  MODE_RULES[mode].hitsCost ? HANGMAN_TEXT.guessesLeft(remaining) : HANGMAN_TEXT.livesLeft(remaining);

/** Text in the case that the mode shows. */
export const cased = ({ rules }: HangmanBoard, text: string): string => inCase(rules, text);

/** A secret that somebody chose need not be a pioneer, so its game is introduced as a plain one. */
export const introducedAs = ({ mode, rules }: HangmanBoard): HangmanBoard['mode'] =>
  mode === 'pioneers' && rules.source !== 'random' ? 'lives' : mode;

export const hangmanNarrator: Narrator<HangmanBoard> = {
  howToPlay: (board) => HOW_TO_PLAY[introducedAs(board)],

  reply(board) {
    const { text = '', positions = [] } = board.guesses.at(-1) ?? {};
    const guess = shownLanguage(board.rules).capitals(text);
    const missed = text.length > 1 ? HANGMAN_TEXT.wrongTry : HANGMAN_TEXT.miss;
    const reply = positions.length > 0 ? HANGMAN_TEXT.hit(guess, positions) : missed(guess);
    return { text: reply, spoken: `${leftOf(board)}.` };
  },

  ending(board, answer) {
    if (board.status === 'won') return HANGMAN_TEXT.won;
    const ranOut = MODE_RULES[board.mode].choosesLives && !gaveUp(board.moves);
    return HANGMAN_TEXT[ranOut ? 'outOfLives' : 'lost'](cased(board, answer));
  },
};
