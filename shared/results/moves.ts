// A finished game's moves in few bits. What follows from the answer is left out, and so is where they end.
import { boardOf } from '../game/board.ts';
import { wordsOf } from '../game/boards.ts';
import type { Game, Hint, Move } from '../game/game.ts';
import { languageOf } from '../game/language.ts';
import { DIFFICULTIES, kindNameOf, MAX_SECRET } from '../game/modes.ts';
import { BitReader, BitWriter, Misfit } from './bits.ts';
import { MAX_MOVES } from './result.ts';

/** All but the usual move, which is a wrong word, or in Hangman a letter. */
const OTHERS = ['answer', 'try', 'count', 'definition', 'letter', 'difficulty', 'give-up'] as const;
const MAX_COUNT = 2 ** 24;

type Puzzle = Pick<Game, 'rules' | 'secret'>;

interface Known {
  isWord: boolean;
  letters: string[];
  /** What a try may hold. */
  signs: string[];
  /** Folded, one a board. */
  answers: string[];
  /** The letters of each. */
  spellings: string[][];
  /** The spelling that a word is written against. With several boards it would save nothing. */
  model: (string | undefined)[];
}

function knownOf({ rules, secret }: Puzzle): Known {
  const { letters, fold, lettersOf } = languageOf(rules);
  const answers = wordsOf(rules, fold(secret));
  const spellings = answers.map((answer) => [...lettersOf(answer)]);
  return {
    isWord: kindNameOf(rules) === 'word',
    letters: [...letters],
    signs: [...new Set(`${letters} _${fold(secret)}`)],
    answers,
    spellings,
    model: (spellings[0] ?? []).map((letter) => (rules.boards ? undefined : letter)),
  };
}

function writeGuess(out: BitWriter, guess: string, { isWord, letters, signs, answers, model }: Known): void {
  const typed = [...guess];
  const isAnswer = answers.includes(guess);
  if (out.flag(isAnswer || (!isWord && typed.length > 1))) {
    out.item(isAnswer ? 'answer' : 'try', OTHERS);
    if (isAnswer) out.item(guess, answers);
    else {
      out.choice(typed.length - 2, MAX_SECRET - 1);
      out.items(typed, signs);
    }
  } else if (isWord) {
    if (typed.length !== model.length) throw new Misfit();
    const others = typed.filter((letter, at) => !(model[at] && out.flag(letter === model[at])));
    out.items(others, letters);
  } else out.item(guess, letters);
}

function readWord(from: BitReader, { letters, model }: Known): string {
  const placed = model.map((letter) => (letter && from.flag() ? letter : undefined));
  const others = from.items(placed.filter((letter) => !letter).length, letters);
  return placed.map((letter) => letter ?? others.shift()).join('');
}

function writeHint(out: BitWriter, hint: Hint, { spellings }: Known): void {
  const at = (hint.board ?? 1) - 1;
  out.item(hint.hint, OTHERS);
  out.choice(at, spellings.length);
  if (hint.hint === 'count') out.number(hint.count, 16);
  if (hint.hint === 'letter') out.choice(hint.position - 1, spellings[at]?.length ?? 0);
}

function readHint(from: BitReader, hint: Hint['hint'], { spellings }: Known): Hint {
  const at = from.choice(spellings.length);
  const board = spellings.length > 1 && { board: at + 1 };
  if (hint === 'count') return { hint, count: from.number(MAX_COUNT, 16), ...board };
  // A definition is too long to send, and the coach asks only whether one was given.
  if (hint === 'definition') return { hint, text: '', ...board };
  const letters = spellings[at] as string[];
  const place = from.choice(letters.length);
  return { hint, letter: letters[place] as string, position: place + 1, ...board };
}

function writeMove(out: BitWriter, move: Move, known: Known): void {
  if ('guess' in move) writeGuess(out, move.guess, known);
  else {
    out.flag(true);
    if ('hint' in move) writeHint(out, move, known);
    else out.item('giveUp' in move ? 'give-up' : 'difficulty', OTHERS);
    if ('difficulty' in move) out.item(move.difficulty, DIFFICULTIES);
  }
}

function readMove(from: BitReader, known: Known): Move {
  if (!from.flag()) return { guess: known.isWord ? readWord(from, known) : from.item(known.letters) };
  const kind = from.item(OTHERS);
  if (kind === 'answer') return { guess: from.item(known.answers) };
  if (kind === 'give-up') return { giveUp: true };
  if (kind === 'difficulty') return { difficulty: from.item(DIFFICULTIES) };
  if (kind !== 'try') return readHint(from, kind, known);
  if (known.isWord) throw new Misfit();
  return { guess: from.items(from.choice(MAX_SECRET - 1) + 2, known.signs).join('') };
}

/** Throws `Misfit` for a move that today's rules could not have let in. */
export function packMoves(game: Game): string {
  const [out, known] = [new BitWriter(), knownOf(game)];
  out.number(DIFFICULTIES.indexOf(game.rules.difficulty ?? 'normal'));
  for (const move of game.moves) writeMove(out, move, known);
  return out.text();
}

/** Reads moves until the game is over. Throws `Misfit`. */
export function unpackMoves(text: string, puzzle: Puzzle): Game {
  const [from, known] = [new BitReader(text), knownOf(puzzle)];
  const level = from.number(DIFFICULTIES.length - 1);
  const { difficulty: _, ...rules } = puzzle.rules;
  const game: Game = {
    rules: level > 0 ? { ...rules, difficulty: DIFFICULTIES[level] } : rules,
    secret: puzzle.secret,
    moves: [],
  };
  while (boardOf(game).status === 'playing') {
    if (game.moves.push(readMove(from, known)) > MAX_MOVES) throw new Misfit();
  }
  from.end();
  return game;
}
