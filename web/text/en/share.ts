import { counted, listed } from './locale.ts';

export const SHARE_TEXT = {
  share: 'Share',
  sealing: 'Making a link to this very word…',
  offline: 'A link to this very word needs a connection.',
  otherWord: 'This one opens a game with another word.',
  title: 'Share your result',
  addScores: 'Add skill and luck',
  form: 'Write it in',
  forms: { symbols: 'Symbols', words: 'Words' },
  formHelp: 'Neither gives the answer away. Words suit friends who use a screen reader.',
  name: 'Your name, for the family table',
  nameHelp: 'With a name, the link carries your results, so that others can compare theirs.',
  sign: 'Put my name and results in the link',
  signDaily: 'This day’s and the week’s before it. Your guesses show to those who have finished.',
  signChallenge: 'Your guesses show to whoever set this or has finished it.',
  notSigned: 'This link is the plain one: storage is blocked or full, or a part of the app did not load.',
  play: 'Play it:',
  myResult: 'My result:',
};

export const RESULT_TEXT = {
  wonIn: (turns: number, budget: number) =>
    `Won in ${turns} of ${counted(budget, { one: 'turn', other: 'turns' })}`,
  wonWithLives: (count: number) => `Won with ${counted(count, { one: 'life', other: 'lives' })} left`,
  wonWithGuesses: (count: number) => `Won with ${counted(count, { one: 'guess', other: 'guesses' })} left`,
  lost: 'Lost',
  gaveUp: 'Gave up',
  hints: (count: number) => counted(count, { one: 'hint', other: 'hints' }),
  skill: (score: number) => `Skill ${score}`,
  luck: (score: number) => `Luck ${score}`,
  /** `marks` is one or two of the four lines below. */
  turn: (number: number, marks: string) => `Turn ${number}: ${marks}.`,
  correct: (positions: number[]) =>
    `${positions.length > 1 ? 'letters' : 'letter'} ${listed(positions)} in place`,
  present: (positions: number[]) =>
    `${positions.length > 1 ? 'letters' : 'letter'} ${listed(positions)} elsewhere`,
  allInPlace: 'all in place',
  nothing: 'nothing',
  guesses: (replies: string[]) => `Guesses: ${replies.join(', ')}.`,
  hit: 'hit',
  miss: 'miss',
};
