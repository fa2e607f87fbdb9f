import { counted, numeral, percent } from './locale.ts';

/** The count may be a mean, with one decimal. */
const words = (count: number): string => counted(count, { one: 'word', other: 'words' });
const guesses = (count: number): string => counted(count, { one: 'guess', other: 'guesses' });
const misses = (count: number): string =>
  count === 0 ? 'no misses' : counted(count, { one: 'miss', other: 'misses' });

export const SKILL_NAMES = {
  masterly: 'Masterly',
  sharp: 'Sharp',
  steady: 'Steady',
  adventurous: 'Adventurous',
};

export const LUCK_NAMES = {
  charmed: 'Charmed',
  lucky: 'A little lucky',
  average: 'About average',
  unlucky: 'A little unlucky',
  against: 'Against you',
};

/** All that the coach says of a step. `coach` is its own move, and `yours` the player's. */
export const REMARKS = {
  same: () => 'Just what the coach would have played.',
  asGood: (coach: string) => `Well chosen: at least as good as the coach’s ${coach}.`,
  fine: (coach: string) => `A fine choice, though the coach would have played ${coach}.`,
  fair: (coach: string) => `A fair try, though the coach would have played ${coach}.`,
  poor: (coach: string) => `Here the coach would have played ${coach}.`,

  yoursOnlyWord: (yours: string) => `Your ${yours} was the only word left on the coach’s list.`,
  yoursInOnlyWord: (yours: string) => `Your ${yours} is in the only word left on the coach’s list.`,
  yoursCouldWin: (yours: string, count: number) =>
    `Your ${yours} had a 1 in ${numeral(count)} chance of being the answer.`,
  yoursSettles: (yours: string) => `Whatever the marks, your ${yours} settles the answer.`,
  yoursLeaves: (yours: string, left: number) => `On average, your ${yours} leaves ${words(left)}.`,
  yoursLikely: (yours: string, chance: number) =>
    `The chance that your ${yours} was right was ${percent(chance)}.`,
  yoursWins: (yours: string, chance: number) =>
    `The best play that the coach found wins ${percent(chance)} of the time with your ${yours}.`,
  yoursKeeps: (yours: string, left: number) => `Your ${yours} leaves the opponent ${words(left)}.`,
  yoursMisses: (yours: string, count: number) =>
    `Starting with your ${yours}, the opponent can be beaten with ${misses(count)} from here on.`,

  onlyWord: (coach: string) => `${coach} was the only word left on its list.`,
  inOnlyWord: (coach: string) => `${coach} is in the only word left on its list.`,
  couldWin: (coach: string, count: number, yours: string) =>
    `Its ${coach} had a 1 in ${numeral(count)} chance of being the answer, and your ${yours} was not among the words left.`,
  safer: (coach: string, its: number, yours: string, mine: number) =>
    `The best play that it found wins ${percent(its)} of the time with its ${coach}, and ${percent(mine)} with your ${yours}.`,
  shadeSafer: (coach: string, yours: string) =>
    `It found a few more ways to win with its ${coach} than with your ${yours}.`,
  likelier: (coach: string, its: number, yours: string, mine: number) =>
    `The chance of being right was ${percent(its)} for its ${coach}, and ${percent(mine)} for your ${yours}.`,
  shadeLikelier: (coach: string, yours: string) =>
    `Its ${coach} was a shade likelier to be right than your ${yours}.`,
  settles: (coach: string, yours: string, most: number) =>
    `Whatever the marks, its ${coach} settles the answer, while your ${yours} might leave ${words(most)}.`,
  leaves: (coach: string, its: number, yours: string, mine: number) =>
    `On average, its ${coach} leaves ${words(its)}, and your ${yours} leaves ${words(mine)}.`,
  tellsMore: (coach: string, yours: string) =>
    `On average, the marks tell more for its ${coach} than for your ${yours}.`,
  beats: (coach: string, yours: string) =>
    `It found a way to beat the opponent with its ${coach}, and none with your ${yours}.`,
  keeps: (coach: string, its: number, yours: string, mine: number) =>
    `Its ${coach} leaves the opponent ${words(its)}, and your ${yours} leaves ${words(mine)}.`,
  misses: (coach: string, its: number, yours: string, mine: number) =>
    `It found a way to beat the opponent with ${misses(its)} from its ${coach}, and with ${misses(mine)} from your ${yours}.`,

  rare: () => 'Only rare words fitted by now, and the coach keeps those to itself.',
  stumped: () => 'The coach knows no word that fits here, so you were on your own.',
  wholePhrase: () => 'The coach reads a phrase word by word, so it cannot judge a try at the whole.',
  lastOfPhrase: () => 'The last guess had to finish the phrase, which the coach reads only word by word.',
  definition: () =>
    'You had the definition to go on and the coach had not, so this guess counts neither for you nor against you.',
  offList: () => 'This fitted every clue but is not among the coach’s words, so it is not scored.',
  hopeless: () =>
    'By now the coach could find no way to beat the opponent either, so this guess is not scored.',

  hintNarrowed: (before: number, after: number) => `The hint left ${words(after)} out of ${numeral(before)}.`,
  hintIdle: () => 'The hint ruled out none of the coach’s words.',
  hintBeyond: () => 'The hint ruled out all the everyday words that were left.',
  hintDefinition: () => 'The coach cannot read definitions, so this hint ruled out none of its words.',
};

export const COACH_TEXT = {
  title: 'The coach’s notes',
  unfinished: 'The coach waits until the game is over.',
  noWords: 'The coach knows no words in this language, so it cannot review the game.',
  backToGame: 'Back to the game',
  working: 'The coach is reading your game…',
  stop: 'Stop',
  stopped: 'The review was stopped.',
  failed: 'The coach could not be loaded. Check your connection, then try again.',
  retry: 'Try again',

  won: (answer: string, count: number) => `You found ${answer} in ${guesses(count)}.`,
  lost: (answer: string) => `${answer} got away this time.`,
  skill: 'Skill',
  luck: 'Luck',
  noScore: 'Nothing to judge',
  noLuck: 'Played no part',
  unknownSecret:
    'This secret is not on the coach’s list, so it judged each guess against the words that it knows.',
  phrase: 'The coach reads a phrase word by word, so its chances are estimates.',
  evil: 'The evil opponent always keeps as many words as it can, so luck played no part.',
  level: {
    easy: 'The coach counts only the easy words, as the secret was drawn from those.',
    medium: 'The coach counts only the medium words, as the secret was drawn from those.',
    tough: 'The coach counts only the tough words, as the secret was drawn from those.',
  },

  match: 'You and the coach',
  you: 'You',
  coach: 'The coach',
  coachPlaying: 'Playing…',
  coachFailed: 'Could not play',
  wonIn: (count: number) => `Won in ${guesses(count)}`,
  wonWith: (count: number) => `Won with ${misses(count)}`,
  notFound: 'Did not find it',
  ranOut: 'Ran out of words',
  race: {
    ahead: 'You beat the coach!',
    level: 'You and the coach finished level.',
    behind: 'The coach takes this one.',
    neither: 'This one got past the coach too.',
  },
  fairPlay: 'The coach had the same secret and rules, took no hints and did not peek.',
  fairPlayEvil:
    'The coach faced the same opponent under the same rules, so it may have ended on another word.',

  chart: 'Words still possible',
  start: 'Start',
  found: 'Found',
  rareCount: (count: number) => counted(count, { one: 'rare word', other: 'rare words' }),
  turns: 'Turn by turn',
  turn: (number: number) => `Guess ${number}`,
  hint: { count: 'Count hint', definition: 'Definition hint', letter: 'Letter hint' },
  hit: (guess: string) => `${guess} is right.`,
  miss: (guess: string) => `${guess} is a miss.`,
  fitted: (count: number) => `${words(count)} fitted before this`,
  fittedBlanks: (count: number) => `${words(count)} fitted the blanks`,
  onlyRare: (count: number) =>
    `No everyday word fitted, only ${counted(count, { one: 'rarer one', other: 'rarer ones' })}.`,
  stillFitted: (count: number) => `${words(count)} still fitted at the end`,
  survivors: 'Those in bold still fitted afterwards.',

  about: 'How the coach scores',
  aboutSkill:
    'Skill compares your guess with the coach’s, knowing only what you could see at the time. 100 means that you chose as well as it did.',
  aboutLuck:
    'Luck compares the reply that you got with all those you might have got. 50 is average, and it has no bearing on your skill.',
};
