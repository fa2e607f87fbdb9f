// Guess the Word against the evil opponent, whose reply to each guess is known beforehand.
import type { Rules } from '../game/game.ts';
import { largestFamily } from '../referee/evil.ts';
import { type Position, positionsAfter } from '../solver/search.ts';
import { shortlist } from '../solver/shortlist.ts';
import { byMerit, type Judge, type Prospect } from './verdict.ts';
import { SEARCHED, SHORTLIST, type WordPosition, widthFor } from './word-position.ts';

export function judgeEvilWord(rules: Rules, { table, ranker, position, difficulty }: WordPosition): Judge {
  const count = position.answers.length;
  const known = new Map<string, boolean>();

  /** Where the opponent's reply leads. Undefined if the guess wins. */
  function after(guess: number, from: Position): Position | undefined {
    const words = from.answers.map((answer) => table.text(answer));
    const [kept] = largestFamily(rules, table.text(guess), words);
    return positionsAfter(table, guess, from, difficulty).find(
      ({ answers: [first = 0] }) => table.text(first) === kept,
    );
  }

  function canWin(from: Position | undefined): boolean {
    // Each word that fits rules out at least itself.
    if (!from || from.answers.length <= from.turns) return true;
    if (from.turns <= 1) return false;
    const { answers, guesses, turns } = from;
    const key = `${turns} ${answers} ${difficulty === 'hard' ? guesses() : ''}`;
    const wins =
      known.get(key) ??
      shortlist(ranker, guesses(), answers, widthFor(answers.length)).some(({ guess }) =>
        canWin(after(guess, from)),
      );
    known.set(key, wins);
    return wins;
  }

  function prospectOf(guess: number): Prospect {
    const next = after(guess, position);
    const wordsLeft = next?.answers.length ?? 0;
    return {
      text: table.text(guess),
      winChance: count <= SEARCHED || position.turns <= 2 ? Number(canWin(next)) : undefined,
      wordsLeft,
      progress: Math.log2(count / (wordsLeft || 0.5)),
    };
  }

  function best(): Prospect {
    if (count === 1) return prospectOf(0);
    const choices = shortlist(ranker, position.guesses(), position.answers, SHORTLIST);
    return choices.map(({ guess }) => prospectOf(guess)).sort(byMerit)[0] as Prospect;
  }

  return { best, weigh: (guess) => prospectOf(table.words.indexOf(guess)), luck: () => undefined };
}
