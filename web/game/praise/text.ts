import { counted } from '../../../shared/text/phrases.ts';

/** A cheer or a kind word, and the fact behind it. */
export type Praise = readonly [title: string, line: string];

const guesses = (count: number): string => counted(count, 'guess', 'guesses');

export const PRAISE_TEXT = {
  beatEvil: ['Cornered!', 'You beat the evil opponent.'],
  firstGuess: ['Astonishing!', 'Right on your very first guess.'],
  secondGuess: ['Brilliant!', 'It took you just two guesses.'],
  lastGuess: ['Phew!', 'You got it with your very last guess.'],
  lastLife: ['Phew!', 'You won on your very last life.'],
  noMisses: ['Flawless!', 'You did not miss once.'],
  hard: (count: number) => ['The hard way!', `You won in ${guesses(count)}, in hard mode.`],
  strict: (count: number) => ['The hard way!', `You won in ${guesses(count)}, in strict mode.`],
  hinted: (count: number) => ['Got there!', `You took ${counted(count, 'hint')} and did the rest.`],
  calledIt: (hidden: number) => [
    'Called it!',
    `You named it with ${counted(hidden, 'letter')} still hidden.`,
  ],
  quick: (count: number) => ['Sharp work!', `You found it in only ${guesses(count)}.`],
  found: (count: number) => ['Well played!', `You found it in ${guesses(count)}.`],
  oneMiss: ['Sharp work!', 'You missed only once.'],
  livesLeft: (count: number) => ['Well played!', `You won with ${counted(count, 'life', 'lives')} left.`],

  gaveUp: ['Another time.', 'There is no harm in asking.'],
  lostToEvil: ['It slipped away.', 'The evil opponent dodges all it can.'],
  oneOff: ['So close.', 'Your last guess was one letter away.'],
  oneMissing: ['So close.', 'Only one letter was still to find.'],
  boldTry: ['A bold try.', 'It takes nerve to risk it all.'],
  lost: ['Good try.', 'Some answers hide well.'],
} as const satisfies Record<string, Praise | ((count: number) => Praise)>;
