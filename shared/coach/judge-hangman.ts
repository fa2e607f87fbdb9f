// The coach's opinion of one guess in Hangman.

import type { HangmanBoard } from '../game/board.ts';
import { isHit, usedLetters } from '../game/hangman.ts';
import { languageOf } from '../game/language.ts';
import { MODE_RULES } from '../game/modes.ts';
import { HangmanSolver } from '../solver/hangman.ts';
import { upTo } from '../solver/lists.ts';
import type { Possible } from './possible.ts';
import { luckOf, type Prospect, type Verdict, verdictOn } from './verdict.ts';

export type HangmanGuess = HangmanBoard['guesses'][number];

/** How many of the likeliest letters the coach follows to the end of the game. */
const LETTERS_TRIED = 4;

/** The fewer the words, the more letters there is time to try at each later step. */
const widthFor = (words: number): number => (words > 300 ? 1 : words > 50 ? 2 : 4);

/** Whether the guess was a hit is used for its luck alone. A try at a phrase that the coach cannot know gets no verdict. */
export function judgeHangman(
  board: HangmanBoard,
  guess: HangmanGuess,
  { kind, sets }: Possible,
): Verdict | undefined {
  const { letters: alphabet, lettersOf } = languageOf(board.rules);
  const text = lettersOf(guess.text);
  if (kind === 'phrase' && text.length > 1) return undefined;
  const spelled = sets.map((set) => [...new Set(set.map(lettersOf))]);
  const used = usedLetters(board.moves);
  const letters = [...alphabet]
    .filter((letter) => !used.includes(letter))
    .map((letter) => likelihood(letter, spelled))
    .sort((a, b) => b.hitChance - a.hitChance);
  const mine = likelihood(text, spelled);
  const luck = board.rules.evil ? undefined : luckFrom(mine.hitChance, isHit(guess));
  const [words = []] = spelled;
  if (kind === 'phrase') return verdictOn(mine, letters[0] as Prospect, Infinity, luck);

  const { hitsCost } = MODE_RULES[board.mode];
  const solver = new HangmanSolver(words, { hitsCost, width: widthFor(words.length) });
  const withWinChance = lookAhead(board, words, solver);
  // A letter that every word has in the same places can wait, so leaving it is no mistake.
  const isTelling = ({ text }: Prospect): boolean => solver.split(text, upTo(words.length)).size > 1;
  const choices = (words.length > 1 ? letters.filter(isTelling) : letters).slice(0, LETTERS_TRIED);
  // Where every guess costs, the whole answer can be the better one.
  if (hitsCost) choices.unshift(likelihood(words[0] ?? '', spelled));
  const [best] = choices
    .map(withWinChance)
    .sort((a, b) => b.winChance - a.winChance || b.hitChance - a.hitChance);
  return verdictOn({ ...withWinChance(mine), text: guess.text }, best as Prospect, words.length, luck);
}

/** The words of a phrase are taken to be independent of each other. */
function likelihood(text: string, sets: string[][]): Prospect {
  const isRight = (word: string): boolean => (text.length === 1 ? word.includes(text) : word === text);
  const hitChance = 1 - sets.reduce((miss, set) => miss * (1 - set.filter(isRight).length / set.length), 1);
  return { text, hitChance, progress: hitChance };
}

const luckFrom = (hitChance: number, hit: boolean): number | undefined =>
  hit ? luckOf(1 - hitChance, hitChance) : luckOf(0, 1 - hitChance);

function lookAhead(
  board: HangmanBoard,
  words: string[],
  solver: HangmanSolver,
): (move: Prospect) => Prospect & { winChance: number } {
  const { hitsCost, longGuess } = MODE_RULES[board.mode];
  const { remaining } = board;
  const everyWord = upTo(words.length);
  const lossesAfter = (text: string): number => {
    if (text.length > 1) {
      const others = everyWord.filter((word) => words[word] !== text);
      return solver.losses(others, longGuess === 'all-or-nothing' ? 0 : remaining - 1);
    }
    if (!hitsCost || remaining > 1) return solver.lossesAfter(text, everyWord, remaining);
    // The last guess wins only by filling every blank.
    const shown = usedLetters(board.moves) + text;
    return words.filter((word) => [...word].some((letter) => !shown.includes(letter))).length;
  };
  return (move) => ({ ...move, winChance: 1 - lossesAfter(move.text) / words.length });
}
