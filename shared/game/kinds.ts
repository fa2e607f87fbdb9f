// All that a referee does differently for each kind of game. Drawing up a board is apart, in board.ts,
// because the first download needs that and none of this.
import type { Deal } from '../referee/requests.ts';
import type { Board, Boards } from './board.ts';
import { HANGMAN } from './kinds/hangman.ts';
import { WORD } from './kinds/word.ts';
import type { InLanguage } from './language.ts';
import { type KindName, kindNameOf, type Mode } from './modes.ts';
import type { Refusal } from './refusal.ts';

export interface Kind<B extends Board = Board> {
  /** The lengths that a random secret may have, when none is asked for. */
  lengths: { min: number; max: number };
  /** Whether guesses are whole words from a dictionary, to which turns and a difficulty apply. */
  guessesWords: boolean;
  /** The options that go with a request, besides its mode, language and difficulty. */
  options(deal: Deal): (keyof Deal)[];
  /** Takes tidy text with at least one letter, and none that no key reaches. Keeps its spelling. */
  checkSecret(secret: string, rules: { mode: B['mode'] } & InLanguage): string | Refusal;
  /** Takes folded text. `isWord` says whether the dictionary has it. */
  checkGuess(board: B, text: string, isWord: boolean): string | Refusal;
  /** The secret's tiles, spaces and signs. */
  sizeOf(board: B): number;
  /** The test of whether a folded secret would have given this board. */
  fits(board: B): (secret: string) => boolean;
  /** The word whose marks tell just what the reply to this guess tells. None, if it is only right or wrong. */
  asWord(guess: string, length: number): string | undefined;
  /** Where the first of each thing still to be found stands among the secret's letters, from 0. */
  toFind(board: B, letters: string[]): number[];
}

const KINDS: { [Name in KindName]: Kind<Boards[Name]> } = { word: WORD, hangman: HANGMAN };

export const kindOf = (game: { mode: Mode }): Kind => KINDS[kindNameOf(game)];
