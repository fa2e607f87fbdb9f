import { counted, listed } from '../../../shared/text/phrases.ts';

export const SHARE_TEXT = {
  share: 'Share',
  sealing: 'Making a link to this very word…',
  offline: 'A link to this very word needs a connection.',
  otherWord: 'This one opens a game with another word.',
  title: 'Share your result',
  addScores: 'Add skill and luck',
  form: 'Write it in',
  formHelp: 'Neither gives the answer away. Words suit friends who use a screen reader.',
};

export const RESULT_TEXT = {
  wonIn: (turns: number, budget: number) => `Won in ${turns} of ${counted(budget, 'turn')}`,
  wonWith: (left: string) => `Won with ${left}`,
  lost: 'Lost',
  gaveUp: 'Gave up',
  hints: (count: number) => counted(count, 'hint'),
  skill: (score: number) => `Skill ${score}`,
  luck: (score: number) => `Luck ${score}`,
  turn: (number: number, marks: string) => `Turn ${number}: ${marks}.`,
  letters: (positions: number[]) => `letter${positions.length > 1 ? 's' : ''} ${listed(positions)}`,
  marks: { correct: 'in place', present: 'elsewhere' },
  allInPlace: 'all in place',
  nothing: 'nothing',
  guesses: (replies: string[]) => `Guesses: ${replies.join(', ')}.`,
  hit: 'hit',
  miss: 'miss',
};
