import type { Difficulty } from '../../../shared/game/modes.ts';
import type { HintKind } from '../../../shared/referee/requests.ts';
import { counted, listed } from '../../../shared/text/phrases.ts';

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
  relaxedHelp: (turns: number, length: number) => `${counted(turns, 'turn')} instead of ${length}.`,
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
  carriesOn: 'It will carry on by itself.',
  keepPuzzles: 'Keep puzzles on this device',
  playRandom: 'Play a random game',
  result: 'Result',
  review: 'Review',
  noGame: 'This game is not on this device.',
} as const;
