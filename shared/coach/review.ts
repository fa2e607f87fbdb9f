// Goes back over a finished game. Each guess is judged on the board as it stood, which hides the secret.

import { type Board, boardOf, byKind, type HangmanBoard, type WordBoard } from '../game/board.ts';
import { type Game, type Hint, hintsOf } from '../game/game.ts';
import { languageOf } from '../game/language.ts';
import type { MarkedGuess } from '../game/marks.ts';
import { sum } from '../solver/lists.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { type HangmanGuess, judgeHangman } from './judge-hangman.ts';
import { judgeWord } from './judge-word.ts';
import { type Possible, possibleOn } from './possible.ts';
import type { Verdict } from './verdict.ts';

/** What still fitted at some moment. */
export interface Fitting {
  kind: Possible['kind'];
  count: number;
  /** Empty where they are `rare`. */
  words: string[];
}

export interface Turn {
  /** The hints taken since the guess before. */
  hints: Hint[];
  before: Fitting;
  /** The board once the guess was answered. */
  board: Board;
  /** Nothing, after a win. */
  after: Fitting;
  /** Absent where the coach knows no word that fits. Its move is blank where it would be a rare word. */
  verdict: Verdict | undefined;
}

export interface Review {
  turns: Turn[];
  /** What still fitted at the end of a lost game. */
  unsolved: Fitting | undefined;
  /** The means over the turns that have one. */
  skill: number | undefined;
  luck: number | undefined;
  /** Whether the secret is among the words that the coach began with. */
  knowsSecret: boolean;
}

export async function review(
  game: Game,
  lexicon: Lexicon,
  onProgress: (done: number, total: number) => void = () => {},
): Promise<Review> {
  const boardAfter = (moves: number): Board => boardOf({ ...game, moves: game.moves.slice(0, moves) });
  // Unless a hint comes between, the board after one guess is the board before the next.
  const known = new Map<number, Possible>();
  const possibleAfter = async (moves: number): Promise<Possible> => {
    const possible = known.get(moves) ?? (await possibleOn(boardAfter(moves), lexicon, known.get(moves - 1)));
    known.set(moves, possible);
    return possible;
  };

  const guessedAt = game.moves.flatMap((move, at) => ('guess' in move ? [at] : []));
  const turns: Turn[] = [];
  for (const at of guessedAt) {
    onProgress(turns.length, guessedAt.length);
    const possible = await possibleAfter(at);
    const board = boardAfter(at + 1);
    turns.push({
      hints: hintsOf(game.moves.slice(guessedAt[turns.length - 1] ?? 0, at)),
      before: fittingOf(possible),
      board,
      after: fittingOf(board.status === 'won' ? { kind: 'known', sets: [] } : await possibleAfter(at + 1)),
      verdict: await judge(boardAfter(at), board, possible, lexicon),
    });
  }

  const { fold } = languageOf(game.rules);
  const won = boardOf(game).status === 'won';
  const start = await possibleAfter(0);
  return {
    turns,
    unsolved: won ? undefined : fittingOf(await possibleAfter(game.moves.length)),
    skill: meanOf(turns.map(({ verdict }) => verdict?.skill)),
    luck: meanOf(turns.map(({ verdict }) => verdict?.luck)),
    knowsSecret: start.kind === 'known' && start.sets.flat().some((word) => fold(word) === fold(game.secret)),
  };
}

async function judge(
  before: Board,
  after: Board,
  possible: Possible,
  lexicon: Lexicon,
): Promise<Verdict | undefined> {
  const [words] = possible.sets;
  if (!words) return undefined;
  const turn = before.guesses.length;
  const verdict = await byKind<Promise<Verdict> | Verdict | undefined>(before, {
    async word(board) {
      const vocabulary = (await lexicon.pool(board.rules, board.length)).map(({ text }) => text);
      return judgeWord(board, (after as WordBoard).guesses[turn] as MarkedGuess, words, vocabulary);
    },
    hangman: (board) => judgeHangman(board, (after as HangmanBoard).guesses[turn] as HangmanGuess, possible),
  });
  if (verdict && possible.kind === 'rare' && verdict.coach.text.length > 1) verdict.coach.text = '';
  return verdict;
}

function fittingOf({ kind, sets }: Possible): Fitting {
  const words = [...new Set(sets.flat())];
  return { kind, count: words.length, words: kind === 'rare' ? [] : words };
}

function meanOf(scores: (number | undefined)[]): number | undefined {
  const given = scores.filter((score) => score !== undefined);
  return given.length > 0 ? Math.round(sum(given) / given.length) : undefined;
}
