import type { Fitting } from '../../../shared/coach/review.ts';
import { counted } from '../../../shared/text/phrases.ts';

const words = (count: number): string => counted(count, 'word');

/** Each name holds from its score upwards. */
export const SKILL_NAMES = [
  [95, 'Masterly'],
  [80, 'Sharp'],
  [60, 'Steady'],
  [0, 'Adventurous'],
] as const;

export const LUCK_NAMES = [
  [70, 'Charmed'],
  [56, 'A little lucky'],
  [45, 'About average'],
  [31, 'A little unlucky'],
  [0, 'Against you'],
] as const;

export const COACH_TEXT = {
  title: 'The coach’s notes',
  unfinished: 'The coach waits until the game is over.',
  backToGame: 'Back to the game',
  working: 'The coach is reading your game…',
  stop: 'Stop',
  stopped: 'The review was stopped.',
  failed: 'The coach could not be loaded. Check your connection, then try again.',
  retry: 'Try again',

  won: (answer: string, guesses: number) => `You found ${answer} in ${counted(guesses, 'guess', 'guesses')}.`,
  lost: (answer: string) => `${answer} got away this time.`,
  skill: 'Skill',
  luck: 'Luck',
  noSkill: 'Nothing to judge',
  noLuck: 'Played no part',
  unknownSecret:
    'This secret is not on the coach’s list, so it judged each guess against the everyday words that fitted.',
  evil: 'The evil opponent always gives the least helpful reply, so luck played no part.',

  chart: 'Words still possible',
  start: 'Start',
  found: 'Found',
  turns: 'Turn by turn',
  turn: (number: number) => `Guess ${number}`,
  hint: 'Hint:',
  hit: 'is right.',
  miss: 'is a miss.',
  fitted: ({ kind, count }: Fitting) =>
    `${words(count)} fitted ${kind === 'phrase' ? 'the blanks' : 'before this'}`,
  onlyRare: (count: number) => `No everyday word fitted, only ${counted(count, 'rarer one')}.`,
  stillFitted: (count: number) => `${words(count)} still fitted at the end`,
  survivors: 'Those in bold still fitted afterwards.',

  same: (why: string) => `Just what the coach would have played: ${why}.`,
  asGood: (coach: string, why: string) => `Well chosen, and as good as the coach’s ${coach}: ${why}.`,
  suggestion: (praise: string, coach: string, why: string) =>
    `${praise}the coach would have played ${coach}: ${why}.`,
  /** How a suggestion opens, by the skill of the move that it follows. */
  praise: [
    [85, 'A fine choice, though '],
    [60, 'A fair try, though '],
    [0, 'Here '],
  ],
  rare: 'Only rare words fitted by now, and the coach keeps those to itself.',
  wholePhrase: 'The coach reads a phrase word by word, so it cannot judge a try at the whole.',
  stumped: 'The coach knows no word that fits here, so you were on your own.',
  why: {
    onlyWord: 'it was the only word left',
    onlyWordHasIt: 'the only word left has that letter',
    couldWin: (count: number) => `it had a 1 in ${count} chance of being the answer`,
    settles: 'whatever the marks, it settles the answer',
    leaves: (left: string, atMost = false) =>
      `it leaves ${atMost ? `at most ${left} words` : `${left} words on average`}`,
    safe: 'it keeps a few more ways to win open',
    tellsApart: 'it tells the words apart a little better',
    likely: (chance: string) => `its chance of being right was ${chance}`,
    shadeLikelier: 'it was a shade likelier to be right',
    safer: (chance: string) => `good play from there wins ${chance} of the time`,
    against: (why: string, yours: string, played: string) => `${why}, against ${yours} for ${played}`,
  },

  about: 'How the coach scores',
  aboutSkill:
    'Skill compares your guess with the coach’s, knowing only what you could see at the time. 100 means that you chose as well as it did.',
  aboutLuck:
    'Luck compares the reply that you got with all those you might have got. 50 is average, and it has no bearing on your skill.',
} as const;
