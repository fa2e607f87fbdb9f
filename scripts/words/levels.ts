// Grades a list of answers for each game, by how much trouble each word gives a sensible player.
import { type LanguageCode, languageOf } from '../../shared/game/language.ts';
import { LEVELS, type Level } from '../../shared/game/modes.ts';
import { HangmanSolver } from '../../shared/solver/hangman.ts';
import { upTo } from '../../shared/solver/lists.ts';
import { type WordIds, WordTable } from '../../shared/solver/word-table.ts';
import type { GradedAnswer } from '../../shared/words/answer-file.ts';
import { type Answer, keyOf } from '../../shared/words/lexicon.ts';

/** Enough players that no word is graded by the luck of one opener. */
const PLAYERS = 24;
/** Its multiples spread evenly between 0 and 1, which varies the players with no randomness. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;
/** A player who ignores the board misses about five times as often. */
const BLIND_WEIGHT = 0.2;

export function withLevels(entries: readonly Answer[], language: LanguageCode = 'en'): GradedAnswer[] {
  if (entries.length === 0) return [];
  const words = entries.map(keyOf);
  const word = inThirds(guessesNeeded(words));
  const hangman = inThirds(missesMade(words, languageOf({ language }).letters));
  return entries.map((entry, id) => ({
    ...entry,
    levels: { word: word[id] as Level, hangman: hangman[id] as Level },
  }));
}

/** Guesses, added up over players who always play some word that fits the clues. */
function guessesNeeded(words: readonly string[]): number[] {
  const table = new WordTable(words);
  const guesses = words.map(() => 0);
  let picks = 0;
  const play = (answers: WordIds): void => {
    for (const answer of answers) (guesses[answer] as number)++;
    if (answers.length < 2) return;
    const guess = answers[Math.floor(((++picks * GOLDEN) % 1) * answers.length)] ?? 0;
    for (const [reply, family] of table.split(guess, answers)) if (reply !== table.solved) play(family);
  };
  for (let player = 0; player < PLAYERS; player++) play(upTo(words.length));
  return guesses;
}

/**
 * The misses of a player who knows the list and plays its most common letter. Few long words cost that
 * player any, so a share is added of those of one who just goes through the letters from common to rare.
 */
function missesMade(words: readonly string[], letters: string): number[] {
  const solver = new HangmanSolver(words, { hitsCost: false, width: 1 });
  const order = [...letters]
    .map((letter) => ({ letter, count: words.filter((word) => word.includes(letter)).length }))
    .sort((a, b) => b.count - a.count)
    .map(({ letter }) => letter);
  const misses = words.map((word) => {
    const tried = 1 + order.findLastIndex((letter) => word.includes(letter));
    return (tried - new Set(word).size) * BLIND_WEIGHT;
  });
  const play = (fitting: WordIds): void => {
    const letter = solver.bestLetter(fitting, letters.length);
    if (!letter) return;
    for (const [pattern, family] of solver.split(letter, fitting)) {
      if (pattern === 0) for (const word of family) (misses[word] as number)++;
      play(family);
    }
  };
  play(upTo(words.length));
  return misses;
}

function inThirds(trouble: readonly number[]): Level[] {
  const levels: Level[] = [];
  upTo(trouble.length)
    .sort((a, b) => (trouble[a] ?? 0) - (trouble[b] ?? 0))
    .forEach((word, rank) => {
      levels[word] = LEVELS[Math.floor((rank * LEVELS.length) / trouble.length)] as Level;
    });
  return levels;
}
