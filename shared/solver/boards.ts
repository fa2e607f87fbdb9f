// The coach's play on several boards: the guess that is expected to waste the fewest turns.
import { BoardsEndgame, costOf, type Outlook } from './boards-endgame.ts';
import { lackOf, type Outcome, outcomesOf, wasteAfter } from './boards-estimate.ts';
import { BoardsShortlist } from './boards-shortlist.ts';
import { eachOnce, sum } from './lists.ts';
import { Ranker } from './ranker.ts';
import type { WordIds, WordTable } from './word-table.ts';

export interface BoardsPosition {
  /** The words that fit each unsolved board. */
  boards: readonly WordIds[];
  turns: number;
}

export interface Appraisal {
  /** About 1 for the best guess, less the turns that this one is expected to lose. */
  progress: number;
  /** With the best play found. Only where the game was played out, and can still be won. */
  winChance?: number | undefined;
}

/**
 * The game is played out within either of these limits: on the ways that the secrets can fall, on the words of any
 * one board, and on the guesses to spare. The estimate cannot see a risk of losing, hence the second.
 */
const PLAYED_OUT = [
  { ways: 100, words: 25, spare: Infinity },
  { ways: 400, words: 8, spare: 2 },
];
/** How many of the best guesses by the estimate are played out. The rest are too, while the best might lose. */
const WIDTH = 8;
/**
 * While every board has the same long list, the guess with the most distinct replies does better than the estimate's.
 * The estimate favours vowels, and cannot see that the words which they leave are hard to tell apart.
 */
const OPENING = 500;

function isPlayedOut(position: BoardsPosition): boolean {
  const sizes = position.boards.map(({ length }) => length);
  const ways = sizes.reduce((product, size) => product * size, 1);
  const [words, spare] = [Math.max(...sizes), spareIn(position)];
  const isSmall = PLAYED_OUT.some((most) => ways <= most.ways && words <= most.words && spare <= most.spare);
  return isSmall && position.turns !== 1;
}

const isOpening = ({ boards, turns }: BoardsPosition): boolean =>
  turns > boards.length &&
  boards.every((words) => words.length >= OPENING && words.length === boards[0]?.length);

/** How many guesses may solve nothing. Once a win is out of reach, there is no more to lose by them. */
const spareIn = ({ boards, turns }: BoardsPosition): number =>
  turns < boards.length ? Infinity : turns - boards.length;

export class BoardsSolver {
  private readonly table: WordTable;
  private readonly shortlist: BoardsShortlist;

  /** `guesses` are the words that it may play, with every word that may be a secret among them. */
  constructor(table: WordTable, guesses: WordIds) {
    this.table = table;
    this.shortlist = new BoardsShortlist(new Ranker(table), guesses);
  }

  best(position: BoardsPosition): number {
    // A sure word must be played some time, and the sooner the more its marks can help.
    const sure = position.boards.find((words) => words.length === 1)?.[0];
    if (sure !== undefined) return sure;
    const [first = []] = position.boards;
    if (isOpening(position)) return this.shortlist.mostReplies(first);
    const estimate = this.estimator(position);
    const ranked = this.shortlist
      .of(position.boards)
      .map((guess) => ({ guess, progress: estimate(guess) }))
      .sort((a, b) => b.progress - a.progress)
      .map(({ guess }) => guess);
    let [best = 0] = ranked;
    if (!isPlayedOut(position)) return best;

    const endgame = new BoardsEndgame(this.table, ranked);
    let least: Outlook = { waste: Infinity, loss: 0 };
    for (const [rank, guess] of ranked.entries()) {
      if (rank >= WIDTH && least.loss === 0) break;
      const outlook = endgame.after(guess, position.boards, spareIn(position), costOf(least));
      if (costOf(outlook) < costOf(least)) [best, least] = [guess, outlook];
    }
    return best;
  }

  /** Measures any guess against the `best` one. */
  appraiser(position: BoardsPosition, best: number): (guess: number) => Appraisal {
    if (!isPlayedOut(position)) {
      const estimate = this.estimator(position);
      return (guess) => ({ progress: Math.max(0, estimate(guess)) });
    }
    const spare = spareIn(position);
    const endgame = new BoardsEndgame(this.table, this.shortlist.of(position.boards));
    const outlookOf = (guess: number): Outlook => endgame.after(guess, position.boards, spare);
    const par = outlookOf(best);
    return (guess) => {
      const { waste, loss } = guess === best ? par : outlookOf(guess);
      const winChance = spare === Infinity ? undefined : Math.max(0, 1 - loss);
      return { progress: Math.max(0, 1 + par.waste - waste), winChance };
    };
  }

  /** Gives the turns that a guess saves, against one that solves nothing and tells nothing. */
  private estimator(position: BoardsPosition): (guess: number) => number {
    const { table } = this;
    const { boards, turns } = position;
    const waste = wasteAfter(boards.map((words) => [{ chance: 1, lack: lackOf(table, words) }]));
    const outcomesBy = (guess: number): Outcome[][] =>
      eachOnce(boards, (words) => outcomesOf(table, guess, words));
    return (guess) => {
      const hit = Math.min(1, sum(boards.map((words) => (words.includes(guess) ? 1 / words.length : 0))));
      // No turn is left to use what the last guess tells.
      if (turns === 1) return hit;
      const saved = hit + waste - wasteAfter(outcomesBy(guess));
      // With no guess to spare, one that solves nothing loses the game.
      return spareIn(position) === 0 ? hit * saved : saved;
    };
  }
}
