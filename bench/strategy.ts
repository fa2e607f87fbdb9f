// A whole strategy for Guess the Word: a quick one first, then better ones from ever wider searches.
import type { Difficulty } from '../shared/game/modes.ts';
import { upTo } from '../shared/solver/lists.ts';
import { Ranker } from '../shared/solver/ranker.ts';
import { type Plan, type Position, positionsAfter, Search } from '../shared/solver/search.ts';
import { WordTable } from '../shared/solver/word-table.ts';

export interface StrategyRequest {
  /** Lower-case words of one length; at least one. */
  answers: readonly string[];
  /** Words that may be played besides the answers. */
  guesses?: readonly string[];
  /** The first guess. Without one, a narrow search picks it. */
  opener?: string | undefined;
  /** As many answers as possible are found within these turns; then, the fewest guesses are used. */
  turns: number;
  difficulty?: Difficulty;
  /** The most guesses to try at one position. */
  maxWidth?: number;
  /** Ends the widening early, with the best strategy so far. */
  stopped?: () => boolean;
}

const MAX_WIDTH = 256;
const OPENER_WIDTH = 4;

/** For each answer, the guesses that the strategy plays, ending with the answer itself. */
export function solveAll(request: StrategyRequest): Map<string, string[]> {
  const { turns, difficulty = 'normal', maxWidth = MAX_WIDTH, stopped } = request;
  const answers = [...new Set(request.answers)];
  const opening = request.opener === undefined ? [] : [request.opener];
  const table = new WordTable([...new Set([...answers, ...(request.guesses ?? []), ...opening])]);
  const ranker = new Ranker(table);
  const everyWord = upTo(table.words.length);
  const start: Position = { answers: upTo(answers.length), guesses: () => everyWord, turns };
  const quickPlan = (position: Position): Plan =>
    new Search(table, ranker, { difficulty, width: 1 }).best(position, Infinity) as Plan;
  const improved = (plan: Plan, position: Position, width: number): Plan =>
    new Search(table, ranker, { difficulty, width, stopped }).best(position, plan.cost) ?? plan;

  const guess =
    request.opener === undefined
      ? improved(quickPlan(start), start, OPENER_WIDTH).guess
      : table.words.indexOf(request.opener);
  const branches = positionsAfter(table, guess, start, difficulty).map((position) => ({
    position,
    plan: quickPlan(position),
  }));
  for (let width = 2; width <= maxWidth && !stopped?.(); width *= 2) {
    // The smallest first: they are soon done, so a stop costs only the largest their turn.
    for (const branch of branches.toReversed()) branch.plan = improved(branch.plan, branch.position, width);
  }

  const paths = new Map<string, string[]>(answers.map((answer) => [answer, []]));
  const follow = (plan: Pick<Plan, 'guess' | 'next'>, position: Position): void => {
    for (const answer of position.answers) paths.get(table.text(answer))?.push(table.text(plan.guess));
    positionsAfter(table, plan.guess, position, difficulty).forEach((after, index) => {
      follow(plan.next[index] as Plan, after);
    });
  };
  follow({ guess, next: branches.map(({ plan }) => plan) }, start);
  return paths;
}
