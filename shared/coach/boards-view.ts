// Several boards as a player saw them: the words that fit each unsolved one. Nothing here sees the secrets.
import type { MultiBoard, WordBoard } from '../game/board.ts';
import { partsOf } from '../game/boards.ts';
import { kindOf } from '../game/kinds.ts';
import { BoardsSolver } from '../solver/boards.ts';
import { upTo } from '../solver/lists.ts';
import { type WordIds, WordTable } from '../solver/word-table.ts';
import { type Answer, keyOf, type Lexicon } from '../words/lexicon.ts';

export interface OpenBoard {
  /** From 1, as on screen. */
  number: number;
  part: WordBoard;
  /** Empty where a friend's word is not among our answers, and none of those fits any more. */
  words: WordIds;
}

/** What serves a whole game. The table's first words are the `answers`, which are all that the coach plays. */
export interface BoardsKit {
  answers: readonly Answer[];
  table: WordTable;
  solver: BoardsSolver;
}

/** The table also gets the guesses on this board, so that they can be weighed. */
export async function kitFor({ rules, length, guesses }: MultiBoard, lexicon: Lexicon): Promise<BoardsKit> {
  const answers = await lexicon.pool(rules, length);
  const table = new WordTable([...new Set([...answers.map(keyOf), ...guesses.map(({ text }) => text)])]);
  return { answers, table, solver: new BoardsSolver(table, upTo(answers.length)) };
}

export function openAtStart(board: MultiBoard, { answers }: BoardsKit): OpenBoard[] {
  const words = upTo(answers.length);
  return partsOf(board).map((part, at) => ({ number: at + 1, part, words }));
}

/** What is left of the boards that were open `earlier` in the same game. */
export function openOn(board: MultiBoard, earlier: OpenBoard[], { table }: BoardsKit): OpenBoard[] {
  const parts = partsOf(board);
  return earlier.flatMap(({ number, words }) => {
    const part = parts[number - 1] as WordBoard;
    if (part.status === 'won') return [];
    const fits = kindOf(part).fits(part);
    return { number, part, words: words.filter((word) => fits(table.text(word))) };
  });
}
