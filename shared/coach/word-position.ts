// A board of Guess the Word, in the solver's terms.
import { difficultyOf, type WordBoard } from '../game/board.ts';
import { brokenClue } from '../game/clues.ts';
import type { Difficulty } from '../game/modes.ts';
import { upTo } from '../solver/lists.ts';
import { Ranker } from '../solver/ranker.ts';
import type { Position } from '../solver/search.ts';
import { WordTable } from '../solver/word-table.ts';

export interface WordPosition {
  table: WordTable;
  ranker: Ranker;
  position: Position;
  difficulty: Difficulty;
}

/** Up to this many words, the coach searches to the end of the game; with more, it looks one guess ahead. */
export const SEARCHED = 40;
/** How many of the top-ranked guesses it weighs where it does not search. */
export const SHORTLIST = 12;

/** The fewer the words, the more guesses there is time to try at each step of a search. */
export const widthFor = (words: number): number => (words > 8 ? 4 : 12);

/** `possible` fit the board, and the coach may play those and `vocabulary`. It only weighs the word `played`. */
export function wordPosition(
  board: WordBoard,
  possible: string[],
  vocabulary: string[],
  played?: string,
): WordPosition {
  const difficulty = difficultyOf(board);
  const words = new Set([...possible, ...vocabulary.filter((word) => !brokenClue(word, board, difficulty))]);
  const guesses = upTo(words.size);
  const table = new WordTable([...(played ? words.add(played) : words)]);
  const position = { answers: upTo(possible.length), guesses: () => guesses, turns: board.remaining };
  return { table, ranker: new Ranker(table), position, difficulty };
}
