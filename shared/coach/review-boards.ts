// Goes back over a finished game of several boards. Each guess is judged on all the boards as they stood.
import { boardOf, type MultiBoard } from '../game/board.ts';
import { isOutOfReach, wordsOf } from '../game/boards.ts';
import { type Game, type Hint, hintsOf } from '../game/game.ts';
import { kindOf } from '../game/kinds.ts';
import { languageOf } from '../game/language.ts';
import type { Mark } from '../game/marks.ts';
import { matched } from '../referee/matching.ts';
import { sum } from '../solver/lists.ts';
import { keyOf, type Lexicon } from '../words/lexicon.ts';
import { type BoardsKit, kitFor, type OpenBoard, openAtStart, openOn } from './boards-view.ts';
import { type BoardsVerdict, isSure, judgeBoards } from './judge-boards.ts';
import { meanOf } from './verdict.ts';

/** What one step did to one board. */
export interface Change {
  /** From 1. */
  board: number;
  before: number;
  /** None, once it is solved. */
  after: number;
}

export interface MarkedChange extends Change {
  marks: Mark[];
  /** Those that fitted before, in their true spelling. Empty where there were more than `LISTED`. */
  words: string[];
  /** Whether the guess solved it, though it is not among our answers. */
  isSolvedOffList: boolean;
}

/** The words that fitted, added up over the boards. */
interface Totals {
  wordsBefore: number;
  wordsAfter: number;
}

export interface BoardsHint extends Change, Totals {
  hint: Hint;
}

export interface BoardsTurn extends Totals {
  /** From 1. */
  number: number;
  guess: string;
  /** The turns that were left for it. */
  remaining: number;
  /** The board that it solved. */
  solved: number | undefined;
  /** Whether there were already more boards than turns. */
  isOutOfReach: boolean;
  /** One for each board that was unsolved. */
  changes: MarkedChange[];
  verdict?: BoardsVerdict;
  /** In place of a verdict. */
  unjudged?: 'stumped' | 'definition' | 'offList';
}

export type BoardsStep = BoardsHint | BoardsTurn;

export interface BoardsReview {
  /** Each guess and each hint, in order. */
  steps: BoardsStep[];
  /** The means over the turns that have one. */
  skill: number | undefined;
  luck: number | undefined;
  /** Whether every secret is among the words that the coach began with. */
  knowsSecrets: boolean;
}

const LISTED = 12;

export async function reviewBoards(
  game: Game,
  lexicon: Lexicon,
  onStep: (step: BoardsStep) => void = () => {},
): Promise<BoardsReview> {
  const boardAfter = (moves: number): MultiBoard =>
    boardOf({ ...game, moves: game.moves.slice(0, moves) }) as MultiBoard;
  const kit = await kitFor(boardAfter(game.moves.length), lexicon);
  const steps: BoardsStep[] = [];
  let board = boardAfter(0);
  let open = openAtStart(board, kit);

  for (const [at, move] of game.moves.entries()) {
    if (!('guess' in move || 'hint' in move)) continue;
    const next = boardAfter(at + 1);
    const left = openOn(next, open, kit);
    const step =
      'hint' in move
        ? { hint: move, ...changeOn(move.board ?? 1, open, left), ...totalsOf(open, left) }
        : {
            ...turnOf(move.guess, board, next, open, left, kit),
            ...opinionOf(move.guess, board, open, left, kit),
          };
    steps.push(step);
    onStep(step);
    [board, open] = [next, left];
  }

  const verdicts = steps.map((step) => ('guess' in step ? step.verdict : undefined));
  const keys = new Set(kit.answers.map(keyOf));
  return {
    steps,
    skill: meanOf(verdicts.map((verdict) => verdict?.skill)),
    luck: meanOf(verdicts.map((verdict) => verdict?.luck)),
    knowsSecrets: wordsOf(game.rules, languageOf(game.rules).fold(game.secret)).every((key) => keys.has(key)),
  };
}

function totalsOf(open: OpenBoard[], left: OpenBoard[]): Totals {
  const wordsOn = (boards: OpenBoard[]): number => sum(boards.map(({ words }) => words.length));
  return { wordsBefore: wordsOn(open), wordsAfter: wordsOn(left) };
}

function changeOn(board: number, open: OpenBoard[], left: OpenBoard[]): Change {
  const countIn = (boards: OpenBoard[]): number =>
    boards.find(({ number }) => number === board)?.words.length ?? 0;
  return { board, before: countIn(open), after: countIn(left) };
}

function turnOf(
  guess: string,
  board: MultiBoard,
  next: MultiBoard,
  open: OpenBoard[],
  left: OpenBoard[],
  { answers, table }: BoardsKit,
): BoardsTurn {
  const solved = open.find(({ number }) => next.boards[number - 1]?.solved)?.number;
  return {
    number: next.guesses.length,
    guess,
    remaining: board.remaining,
    ...totalsOf(open, left),
    solved,
    isOutOfReach: isOutOfReach(board),
    changes: open.map(({ number, words }) => ({
      ...changeOn(number, open, left),
      marks: next.boards[number - 1]?.guesses.at(-1)?.marks ?? [],
      words: words.length > LISTED ? [] : words.map((word) => answers[word]?.text ?? ''),
      isSolvedOffList: number === solved && !words.some((word) => table.text(word) === guess),
    })),
  };
}

function opinionOf(
  text: string,
  { rules, remaining }: MultiBoard,
  open: OpenBoard[],
  left: OpenBoard[],
  kit: BoardsKit,
): Pick<BoardsTurn, 'verdict' | 'unjudged'> {
  const guess = kit.table.words.indexOf(text);
  // Secrets differ, so two boards that have only the same word left are short of one too.
  if (
    !matched(
      open.map(({ words }) => words),
      String,
    )
  )
    return { unjudged: 'stumped' };
  if (!isSure(guess, open)) {
    const fitted = open.filter(({ part }) => kindOf(part).fits(part)(text));
    // The player knew what the coach cannot, so to compare their moves would be fair to neither.
    const isDefined = ({ part }: OpenBoard): boolean =>
      hintsOf(part.moves).some(({ hint }) => hint === 'definition');
    if (fitted.some(isDefined)) return { unjudged: 'definition' };
    // A friend may choose any word, so once it is time to try for an answer, one that we lack is no mistake.
    const isTry =
      rules.source === 'chosen' && fitted.some(({ words }) => words.length <= 2 || remaining <= open.length);
    // Nor is one that solves a board, which every figure of the coach's takes to be impossible.
    const solves = left.length < open.length;
    if (guess >= kit.answers.length && (isTry || solves)) return { unjudged: 'offList' };
  }
  return { verdict: judgeBoards(kit, open, remaining, guess, left) };
}
