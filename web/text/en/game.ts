import type { Mark } from '../../../shared/game/marks.ts';
import type { Difficulty, HangmanMode, HangmanRules, Mode } from '../../../shared/game/modes.ts';
import type { HintKind } from '../../../shared/referee/requests.ts';
import { counted, listed } from './locale.ts';

export const HOW_TO_PLAY: Record<HangmanMode, string> = {
  classic: 'Pick letters, or try the whole answer. Each miss costs a life.',
  pioneers: 'Name a pioneer of computing, a letter at a time. Each miss costs a life.',
  lives: 'Find the answer one letter at a time, before your lives run out.',
  'six-guesses': 'Every guess counts, right or wrong. A wrong try at the whole phrase loses at once.',
};

export const FIELD_NAMES: Record<HangmanRules['longGuess'], string> = {
  try: 'Try the whole answer',
  'all-or-nothing': 'Risk the whole phrase',
  'first-letter': 'Or type a letter',
  refused: 'Or type a letter',
};

export const HANGMAN_TEXT = {
  guess: 'Guess',
  misses: 'Wrong guesses',
  tries: 'Tries at the whole answer',
  waitingTry: (text: string) => `${text} is waiting for a reply.`,
  states: { hit: 'in the word', miss: 'not in the word', pending: 'waiting' },
  blank: 'blank',
  nextWord: '; next word: ',
  // These two are on Hangman's first screen, so they do without `Intl`. The count is from 0 to 12.
  livesLeft: (count: number) => `${count} ${count === 1 ? 'life' : 'lives'} left`,
  guessesLeft: (count: number) => `${count} ${count === 1 ? 'guess' : 'guesses'} left`,
  hit: (letter: string, positions: number[]) =>
    `${letter} is in the word: ${positions.length > 1 ? 'positions' : 'position'} ${listed(positions)}.`,
  miss: (letter: string) => `${letter} is not in the word.`,
  wrongTry: (text: string) => `${text} is not the answer.`,
  misfit: (wanted: number[], tried: number[]) =>
    `The answer has ${wanted.join(' + ')} letters, and that has ${tried.join(' + ')}. It cost you nothing.`,
  won: 'Congratulations, you won!',
  outOfLives: (answer: string) => `You ran out of lives. The word was: ${answer}`,
  lost: (answer: string) => `Not this time. The answer was: ${answer}`,
};

export const HINT_NAMES: Record<HintKind, string> = {
  count: 'How many words still fit?',
  definition: 'What does it mean?',
  letter: 'Show me a letter',
};

export const DIFFICULTY_HELP: Record<Difficulty, string> = {
  normal: 'Any word may be guessed.',
  hard: 'Letters that you have found must be used again.',
  strict: 'Each guess must fit every clue so far.',
};

export const TOOL_TEXT = {
  warning: (clue: string) => `Sure? ${clue}`,
  hints: 'Hints',
  hintsHelp: 'Each tells a little more. They cost no turn, but show in your result.',
  waiting: 'Asked for, and waiting for the server.',
  giveUpTitle: 'Give up?',
  giveUpHelp: 'You will see the answer, and the game counts as lost.',
  giveUp: 'Yes, give up',
  keepPlaying: 'Keep playing',
  recap: 'What I know so far',
  soFar: 'So far',
  elsewhere: 'In the word',
  at: (letter: string, position: number) => `${letter}, at ${position}`,
  notAt: (letter: string, positions: number[]) => `${letter}, not at ${listed(positions)}`,
  means: (definition: string) => `It means “${definition}”.`,
  absent: 'Not in the word',
  unused: 'Not tried yet',
  none: 'nothing yet',
  options: 'Options',
  length: 'Letters',
  relaxed: 'Relaxed',
  relaxedHelp: (turns: number, length: number) =>
    `${counted(turns, { one: 'turn', other: 'turns' })} instead of ${length}.`,
  difficulty: 'Difficulty',
  onlyLower: 'During a game it can only be lowered.',
  category: 'Category',
  lives: 'Lives',
  level: 'Word',
  anyLevel: 'Any',
  evil: 'Evil opponent',
  evilHelp: 'It picks no word, and dodges for as long as it can. Good play still beats it.',
  nextGame: 'These options are for your next game.',
  play: 'Play',
  again: 'Play again',
  giveUpFirst: 'Give up this game',
  needsConnection: 'This game needs a connection to the server.',
  wordsNotKept: 'The words of this language are not on this device yet.',
  carriesOn: 'It will carry on by itself.',
  keepPuzzles: 'Keep puzzles on this device',
  playRandom: 'Play a random game',
  result: 'Result',
  review: 'Review',
  noGame: 'This game is not on this device, or is hidden while somebody else plays its round.',
};

export const MODE_HELP: Record<Mode, string> = {
  'guess-the-word': 'A secret is one word of 3 to 12 letters, found by guessing whole words. A name will do.',
  classic: 'Hangman with six lives, and tries at the whole answer.',
  pioneers: 'Hangman with the whole alphabet in view, for the name of a pioneer.',
  lives: 'Hangman a letter at a time, with as many lives as you allow.',
  'six-guesses': 'Six guesses in all, right or wrong. Letters and spaces only.',
};

export const SECRET_TEXT = {
  lead: 'One of you types a secret phrase. The other has to find it.',
  label: 'Secret phrase',
  language: 'Language',
  noWords: 'There is no dictionary for this language, so Guess the Word accepts any of its letters.',
  switchTo: (language: string) => `Switch to ${language}`,
  show: 'Show',
  hide: 'Hide',
  start: 'Start',
  byLink: 'Friend not here? Send it as a link',
};

export const DAY_TEXT = {
  newDay: 'A new day has begun.',
  finishYesterday: 'Finish yesterday’s puzzle',
  playToday: 'Play today’s puzzle',
};

/** A cheer or a kind word, and the fact behind it. */
type Praise = readonly [title: string, line: string];

const guesses = (count: number): string => counted(count, { one: 'guess', other: 'guesses' });

export const PRAISE_TEXT = {
  beatEvil: ['Cornered!', 'You beat the evil opponent.'],
  firstGuess: ['Astonishing!', 'Right on your very first guess.'],
  secondGuess: ['Brilliant!', 'It took you just two guesses.'],
  lastGuess: ['Phew!', 'You got it with your very last guess.'],
  lastLife: ['Phew!', 'You won on your very last life.'],
  noMisses: ['Flawless!', 'You did not miss once.'],
  hard: (count: number) => ['The hard way!', `You won in ${guesses(count)}, in hard mode.`],
  strict: (count: number) => ['The hard way!', `You won in ${guesses(count)}, in strict mode.`],
  hinted: (count: number) => [
    'Got there!',
    `You took ${counted(count, { one: 'hint', other: 'hints' })} and did the rest.`,
  ],
  calledIt: (hidden: number) => [
    'Called it!',
    `You named it with ${counted(hidden, { one: 'letter', other: 'letters' })} still hidden.`,
  ],
  quick: (count: number) => ['Sharp work!', `You found it in only ${guesses(count)}.`],
  found: (count: number) => ['Well played!', `You found it in ${guesses(count)}.`],
  oneMiss: ['Sharp work!', 'You missed only once.'],
  livesLeft: (count: number) => [
    'Well played!',
    `You won with ${counted(count, { one: 'life', other: 'lives' })} left.`,
  ],

  gaveUp: ['Another time.', 'There is no harm in asking.'],
  lostToEvil: ['It slipped away.', 'The evil opponent dodges all it can.'],
  oneOff: ['So close.', 'Your last guess was one letter away.'],
  oneMissing: ['So close.', 'Only one letter was still to find.'],
  boldTry: ['A bold try.', 'It takes nerve to risk it all.'],
  lost: ['Good try.', 'Some answers hide well.'],
} satisfies Record<string, Praise | ((count: number) => Praise)>;

export const MARK_LESSONS: Record<Mark, (letter: string) => string> = {
  correct: (letter) => `${letter} is in the right place.`,
  present: (letter) => `${letter} is in the word, but elsewhere.`,
  absent: (letter) => `${letter} is not in the word.`,
};

export const HANGMAN_LESSONS: Record<HangmanMode, string[]> = {
  classic: [
    'Find the hidden word, a letter at a time. Each miss costs a life and adds to the picture.',
    'If you think you know it, try the whole answer. A wrong try costs one life.',
  ],
  pioneers: [
    'Name a pioneer of computing, a letter at a time. Each miss costs a life and adds to the picture.',
    'The letters that are left are green. Each one that you try is struck through.',
  ],
  lives: [
    'Find the hidden word, a letter at a time. Each miss costs a life and adds to the picture.',
    'There are no tries at the whole word. A game can have from 1 to 12 lives.',
  ],
  'six-guesses': [
    'Find a friend’s phrase in six guesses. Every guess counts, right or wrong.',
    'You may risk the whole phrase at any time, but a wrong try loses at once.',
  ],
};

export const LESSON_TEXT = {
  goal: 'Find the hidden word before your turns run out. Type a word and press Enter, and each letter gets a mark.',
  known: 'A small, faint letter reminds you of a place that you know. You still have to type it.',
  blanks:
    'To sketch an idea, leave gaps with the _ key or the space bar. Fill them in before you press Enter.',
  solved: 'Every letter is in the right place. You win!',
  repeats: 'A letter may come twice. Each copy in the answer marks only one of yours.',
  hit: (letter: string) => `${letter} is right, and fills all its places.`,
  miss: (letter: string) => `${letter} is a miss.`,
  whole: (answer: string) => `“${answer}” is the answer. You win!`,
  done: 'Got it',
};

/** The worked examples, which the engine marks. These are in keys only, and the guess earns all three marks. */
export const WORD_EXAMPLE = { secret: 'chair', guess: 'crown', sketch: 'c__r' };

export const HANGMAN_EXAMPLES: Record<HangmanMode, { secret: string; guesses: string[] }> = {
  classic: { secret: 'pepper', guesses: ['p', 's', 'pepper'] },
  pioneers: { secret: 'George Boole', guesses: ['o', 't', 'e'] },
  lives: { secret: 'otter', guesses: ['t', 's', 'e'] },
  'six-guesses': { secret: 'Good luck', guesses: ['o', 't', 'good luck'] },
};
