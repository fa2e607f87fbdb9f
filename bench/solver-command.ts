// What the solver's benchmarks share as commands: their options, and how they report a mistake in them.

import { WORD_LENGTHS } from '../shared/game/modes.ts';
import { checkWord, ownAnswers, ownGuesses, readWordFile, SourceError } from './solver-lists.ts';

type ListOptions = Partial<Record<'answers' | 'guesses' | 'opener', string>>;

export function wholeNumber(text: string, option: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new SourceError(option, `"${text}" is not a whole number above 0`);
  return Number(text);
}

export function readLists(options: ListOptions): {
  answers: string[];
  guesses: string[];
  opener: string | undefined;
} {
  const theirAnswers = options.answers === undefined ? undefined : readWordFile(options.answers);
  const theirGuesses =
    options.guesses === undefined ? undefined : readWordFile(options.guesses, theirAnswers?.[0]?.length);
  const theirLength = (theirAnswers ?? theirGuesses)?.[0]?.length;
  const opener =
    options.opener === undefined ? undefined : checkWord(options.opener, '--opener', theirLength);
  const length = theirLength ?? opener?.length ?? WORD_LENGTHS.usual;
  const answers = theirAnswers ?? ownAnswers(length);
  const guesses = theirGuesses ?? ownGuesses(length);
  if (opener && !guesses.includes(opener) && !answers.includes(opener)) {
    throw new SourceError('--opener', `"${opener}" is neither among the guesses nor the answers`);
  }
  return { answers, guesses, opener };
}

export function runCommand(usage: string, command: () => void): void {
  try {
    // npm moves to the project's root, but paths are meant from where the command was typed.
    process.chdir(process.env.INIT_CWD ?? '.');
    command();
  } catch (error) {
    // Node gives a code to the user's own mistakes: an unknown option, or a file that cannot be opened.
    if (!(error instanceof SourceError || (error instanceof Error && 'code' in error))) throw error;
    console.error(`${error.message}\n\n${usage}`);
    process.exitCode = 1;
  }
}
