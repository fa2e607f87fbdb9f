import { BOARDS_TEXT as TEXT } from '#text/boards.ts';
import { WORD_TEXT } from '#text/first.ts';
import type { MultiBoard, WordBoard } from '../../../shared/game/board.ts';
import { isOutOfReach, partsOf, solvedIn } from '../../../shared/game/boards.ts';
import { languageOf } from '../../../shared/game/language.ts';
import type { Narrator } from '../narration.ts';
import { knowledgeOf } from './knowledge.ts';

export function tallyOf(board: MultiBoard): string {
  const tally = TEXT.tally(solvedIn(board), board.boards.length, board.remaining);
  return isOutOfReach(board) ? `${tally} ${TEXT.outOfReach}` : tally;
}

/** One board in words, for a screen reader. */
export function detailOf(part: WordBoard, at: number): string {
  const { capitals } = languageOf(part.rules);
  const { known, loose } = knowledgeOf(part);
  const places = TEXT.detail(
    at + 1,
    known.map((letter) => (letter ? capitals(letter) : TEXT.blank)),
  );
  return loose.length > 0 ? `${places} ${TEXT.loose(loose.map(capitals))}` : places;
}

export const boardsNarrator: Narrator<MultiBoard> = {
  howToPlay: ({ boards, rules }) => TEXT.intro(boards.length, rules.budget),

  reply(board) {
    const { boards, guesses, rules } = board;
    const word = languageOf(rules).capitals(guesses.at(-1)?.text ?? '');
    const solved = boards.findIndex((each) => each.solved && each.guesses.length === guesses.length);
    if (solved >= 0) return { text: `${TEXT.solves(word, solved + 1)} ${tallyOf(board)}` };
    const told = partsOf(board).filter(
      (part) => part.status === 'playing' && knowledgeOf(part).isTelling.at(-1),
    );
    return { text: tallyOf(board), spoken: TEXT.tells(word, told.length) };
  },

  ending: (board) =>
    board.status === 'won' ? WORD_TEXT.won : TEXT.lost(solvedIn(board), board.boards.length),
};
