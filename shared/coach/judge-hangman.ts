// The coach's opinion of guesses in Hangman.

import type { Board, HangmanBoard } from '../game/board.ts';
import { isHit, usedLetters } from '../game/hangman.ts';
import { languageOf } from '../game/language.ts';
import { MODE_RULES } from '../game/modes.ts';
import { HangmanSolver } from '../solver/hangman.ts';
import { upTo } from '../solver/lists.ts';
import type { Possible } from './possible.ts';
import { byMerit, type Judge, luckOf, type Prospect } from './verdict.ts';

type Likely = Prospect & { hitChance: number };

/** How many of the likeliest letters the coach follows to the end of the game. */
const LETTERS_TRIED = 4;

/** The fewer the words, the more letters there is time to try at each later step. */
const widthFor = (words: number): number => (words > 300 ? 1 : words > 50 ? 2 : words > 8 ? 4 : Infinity);

export function judgeHangman(board: HangmanBoard, { kind, sets }: Possible): Judge {
  const { letters: alphabet, lettersOf } = languageOf(board.rules);
  const spelled = sets.map((set) => [...new Set(set.map(lettersOf))]);
  const likely = (guess: string): Likely => likelihood(lettersOf(guess), spelled);
  const used = usedLetters(board.moves);
  const letters = [...alphabet]
    .filter((letter) => !used.includes(letter))
    .map(likely)
    .sort((a, b) => b.hitChance - a.hitChance);

  function luck(after: Board): number | undefined {
    const { text = '', positions = [] } = (after as HangmanBoard).guesses.at(-1) ?? {};
    const { hitChance } = likely(text);
    return isHit({ positions }) ? luckOf(1 - hitChance, hitChance) : luckOf(0, 1 - hitChance);
  }
  if (kind === 'phrase') return { best: () => letters[0] as Prospect, weigh: likely, luck };

  const [words = []] = spelled;
  const { hitsCost } = MODE_RULES[board.mode];
  const width = widthFor(words.length);
  const solver = new HangmanSolver(words, { hitsCost, width });
  const withWinChance = lookAhead(board, words, solver);

  function best(): Prospect {
    // A letter that every word has in the same places can wait, so leaving it is no mistake.
    const isTelling = ({ text }: Prospect): boolean => solver.split(text, upTo(words.length)).size > 1;
    const useful = words.length > 1 ? letters.filter(isTelling) : letters;
    const choices = useful.slice(0, Math.max(LETTERS_TRIED, width));
    // Where every guess costs, the whole answer can be the better one.
    if (hitsCost) choices.unshift(likely(words[0] ?? ''));
    const weighed: Prospect[] = [];
    for (const choice of choices) {
      weighed.push(withWinChance(choice));
      // The likeliest come first, so nothing after a certain win can be better.
      if (weighed.at(-1)?.winChance === 1) break;
    }
    return weighed.sort(byMerit)[0] as Prospect;
  }

  return { best, weigh: (guess) => ({ ...withWinChance(likely(guess)), text: guess }), luck };
}

/** The words of a phrase are taken to be independent of each other. */
function likelihood(text: string, sets: string[][]): Likely {
  const isRight = (word: string): boolean => (text.length === 1 ? word.includes(text) : word === text);
  const hitChance = 1 - sets.reduce((miss, set) => miss * (1 - set.filter(isRight).length / set.length), 1);
  return { text, hitChance, progress: hitChance };
}

function lookAhead(
  board: HangmanBoard,
  words: string[],
  solver: HangmanSolver,
): (move: Likely) => Likely & { winChance: number } {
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
  return (move) => ({
    ...move,
    winChance: 1 - lossesAfter(move.text) / words.length,
    // A hit is progress because it saves a life for later. With one left, only the chance to win counts.
    progress: remaining > 1 ? move.progress : 1,
  });
}
