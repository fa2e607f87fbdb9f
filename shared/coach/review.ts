// Goes back over a finished game. Each guess is judged on the board as it stood, which hides the secret.

import { type Board, boardOf } from '../game/board.ts';
import { type Game, type Hint, hintsOf } from '../game/game.ts';
import { kindOf } from '../game/kinds.ts';
import { languageOf } from '../game/language.ts';
import { MODE_RULES } from '../game/modes.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { judgeOf } from './judge.ts';
import { type Possible, possibleOn } from './possible.ts';
import { meanOf, skillOf, type Verdict } from './verdict.ts';

/** What still fitted at some moment. */
export interface Fitting {
  kind: Possible['kind'];
  count: number;
  /** Empty where they are `rare`. */
  words: string[];
}

/** Why a guess has no score. */
export type Unjudged = 'stumped' | 'wholePhrase' | 'lastOfPhrase' | 'definition' | 'offList' | 'hopeless';

interface Narrowing {
  before: Fitting;
  /** Nothing, after a win. */
  after: Fitting;
}

export interface HintStep extends Narrowing {
  hint: Hint;
}

export interface Turn extends Narrowing {
  /** The turns or lives that were left for it. */
  remaining: number;
  /** The board once the guess was answered. */
  board: Board;
  /** The coach's move is blank where it might be a rare word. */
  verdict?: Verdict;
  /** In place of a verdict. */
  unjudged?: Unjudged;
}

export type Step = HintStep | Turn;

export interface Review {
  /** Each guess and each hint, in order. */
  steps: Step[];
  /** What still fitted at the end of a lost game. */
  unsolved: Fitting | undefined;
  /** The means over the turns that have one. */
  skill: number | undefined;
  luck: number | undefined;
  /** Whether the secret is among the words that the coach began with. */
  knowsSecret: boolean;
}

export const turnsOf = (steps: Step[]): Turn[] => steps.filter((step) => 'board' in step);

export async function review(
  game: Game,
  lexicon: Lexicon,
  onProgress: (done: number, total: number) => void = () => {},
): Promise<Review> {
  const end = boardOf(game);
  const steps: Step[] = [];
  let board = boardOf({ ...game, moves: [] });
  onProgress(0, end.guesses.length);
  let possible = await possibleOn(board, lexicon);
  const { fold } = languageOf(game.rules);
  const secret = fold(game.secret);
  const knowsSecret = possible.kind === 'known' && possible.sets.flat().some((word) => fold(word) === secret);

  for (const [at, move] of game.moves.entries()) {
    const next = boardOf({ ...game, moves: game.moves.slice(0, at + 1) });
    const left: Possible =
      next.status === 'won' ? { kind: 'known', sets: [] } : await possibleOn(next, lexicon, possible);
    const narrowing = { before: fittingOf(possible), after: fittingOf(left) };
    if ('hint' in move) steps.push({ ...narrowing, hint: move });
    if ('guess' in move) {
      const opinion = await opinionOf(move.guess, board, next, possible, lexicon);
      steps.push({ ...narrowing, remaining: board.remaining, board: next, ...opinion });
      onProgress(next.guesses.length, end.guesses.length);
    }
    [board, possible] = [next, left];
  }

  const verdicts = turnsOf(steps).map(({ verdict }) => verdict);
  return {
    steps,
    unsolved: end.status === 'won' ? undefined : fittingOf(possible),
    skill: meanOf(verdicts.map((verdict) => verdict?.skill)),
    luck: meanOf(verdicts.map((verdict) => verdict?.luck)),
    knowsSecret,
  };
}

async function opinionOf(
  guess: string,
  before: Board,
  after: Board,
  possible: Possible,
  lexicon: Lexicon,
): Promise<Pick<Turn, 'verdict' | 'unjudged'>> {
  const unjudged = whyUnjudged(guess, before, possible);
  if (unjudged) return { unjudged };
  const judge = await judgeOf(before, possible, lexicon, guess);
  const [played, coach] = [judge.weigh(guess), judge.best()];
  if (played.winChance === 0 && coach.winChance === 0) return { unjudged: 'hopeless' };
  const text = possible.kind === 'rare' && coach.text.length > 1 ? '' : coach.text;
  return {
    verdict: { played, coach: { ...coach, text }, skill: skillOf(played, coach), luck: judge.luck(after) },
  };
}

function whyUnjudged(guess: string, board: Board, { kind, sets }: Possible): Unjudged | undefined {
  const { rules, moves, remaining } = board;
  const [words] = sets;
  if (!words) return 'stumped';
  if (kind === 'phrase') {
    if (guess.length > 1) return 'wholePhrase';
    if (MODE_RULES[board.mode].hitsCost && remaining === 1) return 'lastOfPhrase';
  }
  // The player knew what the coach cannot, so to compare their moves would be fair to neither.
  if (sets.flat().length > 1 && hintsOf(moves).some(({ hint }) => hint === 'definition')) return 'definition';

  // A friend may choose any word, so once it is time to try for the answer, one that we lack is no mistake.
  const { lettersOf } = languageOf(rules);
  const isOpen = rules.source === 'chosen' || rules.source === 'list';
  const isTry =
    guess.length > 1 && (remaining === 1 || words.length <= 2) && kindOf(board).fits(board)(guess);
  return isOpen && isTry && !words.map(lettersOf).includes(lettersOf(guess)) ? 'offList' : undefined;
}

function fittingOf({ kind, sets }: Possible): Fitting {
  const words = [...new Set(sets.flat())];
  return { kind, count: words.length, words: kind === 'rare' ? [] : words };
}
