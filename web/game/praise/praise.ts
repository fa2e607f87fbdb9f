// What an ending says of a game. The first case that is true wins, so the rarest come first.

type Praise = readonly [title: string, line: string];

import { BOARDS_PRAISE } from '#text/boards.ts';
import { PRAISE_TEXT as TEXT } from '#text/game.ts';
import {
  type Board,
  byKind,
  difficultyOf,
  type HangmanBoard,
  type MultiBoard,
  type WordBoard,
} from '../../../shared/game/board.ts';
import { solvedIn } from '../../../shared/game/boards.ts';
import { gaveUp, hintsOf } from '../../../shared/game/game.ts';
import { BLANK, isHit, usedLetters } from '../../../shared/game/hangman.ts';
import { languageOf } from '../../../shared/game/language.ts';
import { MODE_RULES } from '../../../shared/game/modes.ts';

export function praiseOf(board: Board): Praise {
  const { status, rules, moves } = board;
  if (status === 'won')
    return rules.evil
      ? TEXT.beatEvil
      : byKind(board, {
          word: wordWin,
          hangman: hangmanWin,
          boards: boardsWin,
        });
  if (gaveUp(moves)) return TEXT.gaveUp;
  // The evil opponent had no word to come close to.
  return rules.evil
    ? TEXT.lostToEvil
    : byKind(board, { word: wordLoss, hangman: hangmanLoss, boards: boardsLoss });
}

function wordWin(board: WordBoard): Praise {
  const { remaining, moves } = board;
  const turns = board.guesses.length;
  const hints = hintsOf(moves).length;
  const difficulty = difficultyOf(board);
  if (remaining === 0 && turns > 1) return TEXT.lastGuess;
  if (hints > 0) return TEXT.hinted(hints);
  if (turns === 1) return TEXT.firstGuess;
  if (turns === 2) return TEXT.secondGuess;
  if (difficulty !== 'normal') return TEXT[difficulty](turns);
  return turns === 3 ? TEXT.quick(turns) : TEXT.found(turns);
}

function wordLoss({ guesses }: WordBoard): Praise {
  const wrong = guesses.at(-1)?.marks.filter((mark) => mark !== 'correct');
  return wrong?.length === 1 ? TEXT.oneOff : TEXT.lost;
}

/** The answer's letters that were neither guessed singly nor given. */
function hiddenIn({ rules, moves, answer = '' }: HangmanBoard): string[] {
  const used = usedLetters(moves);
  return [...languageOf(rules).lettersOf(answer)].filter((letter) => !used.includes(letter));
}

function hangmanWin(board: HangmanBoard): Praise {
  const { mode, guesses, remaining, moves } = board;
  const { hitsCost } = MODE_RULES[mode];
  const misses = guesses.filter((guess) => !isHit(guess)).length;
  const hints = hintsOf(moves).length;
  const hidden = hiddenIn(board).length;
  if (hitsCost && remaining === 0) return TEXT.lastGuess;
  if (!hitsCost && remaining === 1 && misses > 0) return TEXT.lastLife;
  if (hints > 0) return TEXT.hinted(hints);
  if (guesses.length === 1) return TEXT.firstGuess;
  if (misses === 0) return TEXT.noMisses;
  if (hidden >= 3) return TEXT.calledIt(hidden);
  if (misses === 1) return TEXT.oneMiss;
  return hitsCost ? TEXT.found(guesses.length) : TEXT.livesLeft(remaining);
}

function hangmanLoss({ mode, mask, guesses }: HangmanBoard): Praise {
  const riskedAll =
    MODE_RULES[mode].longGuess === 'all-or-nothing' && guesses.some(({ text }) => text.length > 1);
  if (riskedAll) return TEXT.boldTry;
  return [...mask].filter((each) => each === BLANK).length === 1 ? TEXT.oneMissing : TEXT.lost;
}

function boardsWin({ boards, guesses, remaining }: MultiBoard): Praise {
  return remaining === 0
    ? BOARDS_PRAISE.lastTurn(boards.length)
    : BOARDS_PRAISE.won(boards.length, guesses.length);
}

function boardsLoss(board: MultiBoard): Praise {
  const [found, count] = [solvedIn(board), board.boards.length];
  return found === count - 1 ? BOARDS_PRAISE.oneShort : BOARDS_PRAISE.lost(found, count);
}
