// The coach's opinion of guesses in Guess the Word.
import type { Board, WordBoard } from '../game/board.ts';
import { fitsMarks } from '../game/fits-marks.ts';
import type { MarkedGuess } from '../game/marks.ts';
import { sum } from '../solver/lists.ts';
import { lateIn, type Plan, Search } from '../solver/search.ts';
import { shortlist } from '../solver/shortlist.ts';
import { byMerit, type Judge, luckOf, type Prospect } from './verdict.ts';
import { SEARCHED, SHORTLIST, type WordPosition, widthFor } from './word-position.ts';

/** A win counts as half a word left, which makes it worth one bit more than knowing the answer. */
const LEFT_BY_WIN = 0.5;

export function judgeWord({ table, ranker, position, difficulty }: WordPosition): Judge {
  const { answers, guesses, turns } = position;
  const count = answers.length;
  const search =
    count <= SEARCHED && turns > 1
      ? new Search(table, ranker, { difficulty, width: widthFor(count) })
      : undefined;

  /** For each possible answer, the words that the guess would leave: none if it wins. */
  const leftBy = (guess: number): number[] =>
    [...table.split(guess, answers)].flatMap(([reply, family]) =>
      family.map(() => (reply === table.solved ? 0 : family.length)),
    );

  function prospectOf(
    guess: number,
    plan: Plan | undefined = search?.planFor(guess, position, Infinity),
  ): Prospect {
    const left = leftBy(guess);
    const hits = answers.includes(guess) ? 1 : 0;
    const families = table.split(guess, answers).size;
    // With two turns left, one word of each family can still be found.
    const wins = plan ? count - lateIn(plan) : [0, hits, families][turns];
    const bits = sum(left.map((size) => Math.log2(count / (size || LEFT_BY_WIN)))) / count;
    // What no turn is left to use counts for nothing: anything on the last, and a family's size on the one before.
    const usable = [1, 1, Math.log2(families) + hits / count][turns];
    return {
      text: table.text(guess),
      winChance: wins === undefined ? undefined : wins / count,
      hitChance: hits / count,
      wordsLeft: sum(left) / count,
      mostLeft: left.reduce((most, size) => Math.max(most, size), 0),
      progress: usable ?? bits,
    };
  }

  function best(): Prospect {
    if (turns === 1) return prospectOf(answers[0] ?? 0);
    const plan = search?.best(position, Infinity);
    if (plan) return prospectOf(plan.guess, plan);
    const choices = shortlist(ranker, guesses(), answers, SHORTLIST);
    return choices.map(({ guess }) => prospectOf(guess)).sort(byMerit)[0] as Prospect;
  }

  function luck(after: Board): number | undefined {
    const guess = (after as WordBoard).guesses.at(-1) as MarkedGuess;
    const fits = fitsMarks(guess);
    const fitting = answers.filter((answer) => fits(table.text(answer))).length;
    if (fitting === 0) return undefined;
    const got = fits(guess.text) ? 0 : fitting;
    // On the last turn, one way of losing is as bad as another.
    const outcome = (size: number): number => (turns === 1 ? Math.min(size, 1) : size);
    const outcomes = leftBy(table.words.indexOf(guess.text)).map(outcome);
    return luckOf(
      outcomes.filter((size) => size > outcome(got)).length / count,
      outcomes.filter((size) => size === outcome(got)).length / count,
    );
  }

  return { best, weigh: (guess) => prospectOf(table.words.indexOf(guess)), luck };
}
