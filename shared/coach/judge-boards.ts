// The coach's opinion of a guess on several boards, for the whole position.
import { eachOnce, sum } from '../solver/lists.ts';
import type { BoardsKit, OpenBoard } from './boards-view.ts';
import { luckOf, type Prospect, skillOf, type Verdict } from './verdict.ts';

export interface BoardsProspect extends Prospect {
  /** The chance that it solves a board. */
  hitChance: number;
  /** The words that it leaves on average, added up over the boards. */
  wordsLeft: number;
  /** Of the boards that it might solve, the one with the fewest words. */
  aim?: { board: number; words: number } | undefined;
}

export interface BoardsVerdict extends Verdict {
  played: BoardsProspect;
  coach: BoardsProspect;
}

/** The words that a guess may leave on one board: a size for each reply, which is 0 for the one that solves it. */
type Sizes = number[];

/** Luck adds up bits over the boards, in steps of a quarter, so that the chance of each total can be listed. */
const STEPS_PER_BIT = 4;

/** `after` serves only to tell the luck. Every one of `open` has a word. */
export function judgeBoards(
  { table, solver }: BoardsKit,
  open: OpenBoard[],
  turns: number,
  guess: number,
  after: OpenBoard[],
): BoardsVerdict {
  const boards = open.map(({ words }) => words);
  const sizesBy = (word: number): Sizes[] =>
    eachOnce(boards, (words) =>
      [...table.split(word, words)].map(([reply, { length }]) => (reply === table.solved ? 0 : length)),
    );

  function prospectOf(word: number, appraisal: Pick<Prospect, 'progress' | 'winChance'>): BoardsProspect {
    const aims = open
      .filter(({ words }) => words.includes(word))
      .map(({ number, words }) => ({ board: number, words: words.length }));
    const left = sizesBy(word).map((sizes) => sum(sizes.map((size) => size * size)) / wordsIn(sizes));
    return {
      ...appraisal,
      text: table.text(word),
      hitChance: Math.min(1, sum(aims.map(({ words }) => 1 / words))),
      wordsLeft: sum(left),
      aim: aims.sort((a, b) => a.words - b.words)[0],
    };
  }

  const left = open.map(({ number }) => after.find((board) => board.number === number)?.words.length);
  const luck = left.includes(0) ? undefined : luckOn(sizesBy(guess), left, turns);
  // All the sure words must be played before anything else is worth trying, so their order makes no difference.
  if (isSure(guess, open)) {
    const played = prospectOf(guess, { progress: 1 });
    return { played, coach: played, skill: 100, luck };
  }
  const best = solver.best({ boards, turns });
  const appraise = solver.appraiser({ boards, turns }, best);
  const [played, coach] = [prospectOf(guess, appraise(guess)), prospectOf(best, appraise(best))];
  // Nothing beats a sure word, whatever an estimate says.
  const most = coach.aim?.words === 1 && played.winChance === undefined ? 99 : 100;
  return { played, coach, skill: Math.min(most, skillOf(played, coach)), luck };
}

export const isSure = (guess: number, open: OpenBoard[]): boolean =>
  open.some(({ words }) => words.length === 1 && words[0] === guess);

const wordsIn = (sizes: Sizes): number => sum(sizes.map((size) => size || 1));

/** `left` has the words left on each board, and nothing for one that was solved. */
function luckOn(boards: Sizes[], left: (number | undefined)[], turns: number): number | undefined {
  if (turns === 1) {
    // On the last turn, one way of missing is as bad as another.
    const hit = Math.min(1, sum(boards.map((sizes) => (sizes.includes(0) ? 1 / wordsIn(sizes) : 0))));
    return left.includes(undefined) ? luckOf(1 - hit, hit) : luckOf(0, 1 - hit);
  }
  // A solved board lacks nothing, and one whose word is known lacks one bit.
  const lackOf = (size = 0): number => (size === 0 ? 0 : Math.round(STEPS_PER_BIT * Math.log2(2 * size)));
  let chances = new Map([[0, 1]]);
  for (const sizes of boards) {
    const own = new Map<number, number>();
    const words = wordsIn(sizes);
    for (const size of sizes) own.set(lackOf(size), (own.get(lackOf(size)) ?? 0) + (size || 1) / words);
    chances = added(chances, own);
  }
  const got = sum(left.map(lackOf));
  const worse = sum([...chances].map(([lack, chance]) => (lack > got ? chance : 0)));
  return chances.size > 1 ? luckOf(worse, chances.get(got) ?? 0) : undefined;
}

/** The chance of each total of two independent amounts. */
function added(first: Map<number, number>, second: Map<number, number>): Map<number, number> {
  const totals = new Map<number, number>();
  for (const [a, chanceOfA] of first)
    for (const [b, chanceOfB] of second) totals.set(a + b, (totals.get(a + b) ?? 0) + chanceOfA * chanceOfB);
  return totals;
}
