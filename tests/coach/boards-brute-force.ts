// A second opinion on several boards, over every way that different secrets could fall. It shares no code with the solver.
import { marksOf } from './brute-force.ts';

const mean = (numbers) => numbers.reduce((total, each) => total + each, 0) / numbers.length;

/** What a player knew after some moves, and what each guess would come to from there. */
export function bruteForceBoards({ rules, secret, moves }, { answers }) {
  const vocabulary = answers.map(({ text }) => text);
  const guessed = moves.flatMap(({ guess }) => guess ?? []);
  const open = secret.split(' ').flatMap((answer, at) => {
    const hints = moves.filter(({ board }) => board === at + 1);
    const fits = (word) =>
      guessed.every((guess) => marksOf(guess, word) === marksOf(guess, answer)) &&
      hints.every(({ letter, position }) => !letter || word[position - 1] === letter);
    return guessed.includes(answer) ? [] : { number: at + 1, hints, fits, words: vocabulary.filter(fits) };
  });
  const left = rules.budget - guessed.length;
  const worlds = () =>
    open.reduce(
      (all, { words }) =>
        all.flatMap((world) => words.filter((word) => !world.includes(word)).map((word) => [...world, word])),
      [[]],
    );

  const known = new Map();
  /** The worlds that perfect play wins after this guess. Each world is the secrets still to be found. */
  function winsAfter(guess, possible, turns) {
    const families = new Map();
    for (const world of possible) {
      const key = world.map((word) => marksOf(guess, word)).join();
      families.set(key, [...(families.get(key) ?? []), world.filter((word) => word !== guess)]);
    }
    return [...families.values()].reduce((total, family) => total + wins(family, turns - 1), 0);
  }
  function wins(possible, turns) {
    if (possible[0].length > turns) return 0;
    if (possible[0].length === 0 || possible.length === 1) return possible.length;
    const key = `${turns} ${possible.join(' ')}`;
    if (!known.has(key))
      known.set(key, Math.max(...vocabulary.map((guess) => winsAfter(guess, possible, turns))));
    return known.get(key);
  }

  const leftOn = (guess, words) =>
    mean(
      words.map((answer) =>
        answer === guess ? 0 : words.filter((word) => marksOf(guess, word) === marksOf(guess, answer)).length,
      ),
    );
  return {
    open,
    left,
    worlds,
    wordsOn: (number) => open.find((board) => board.number === number)?.words ?? [],
    isLeft: (guess) => open.some(({ words }) => words.includes(guess)),
    hitChance: (guess) => mean(worlds().map((world) => Number(world.includes(guess)))),
    meanLeft: (guess) => open.reduce((total, { words }) => total + leftOn(guess, words), 0),
    winChance: (guess) => winsAfter(guess, worlds(), left) / worlds().length,
  };
}
