import { type Game, guessesOf, type Rules } from '../game/game.ts';
import { kindOf } from '../game/kinds.ts';
import { languageOf } from '../game/language.ts';
import { MARKS, markCode } from '../game/marks.ts';
import { WORD_LENGTHS } from '../game/modes.ts';
import { keyOf, oncePerPool, type WordSource } from '../words/lexicon.ts';
import { Family } from './family.ts';

/** How many words give each reply. All are zero between uses. */
const sizes = new Uint16Array(MARKS.length ** WORD_LENGTHS.max);

/** The sum of the ranks of a reply's marks. */
const revealed = (code: number): number =>
  code && (code % MARKS.length) + revealed(Math.floor(code / MARKS.length));

/** Where the reply that most words give first stands. Ties go to the one that reveals least, then to the first. */
function commonest(codes: Int32Array): number {
  let largest = 0;
  for (let at = 0; at < codes.length; at++) {
    const size = ++(sizes[codes[at] as number] as number);
    if (size > largest) largest = size;
  }
  let best = 0;
  let least = Infinity;
  for (let at = 0; at < codes.length; at++) {
    const code = codes[at] as number;
    if (sizes[code] === largest && revealed(code) < least) [best, least] = [at, revealed(code)];
    sizes[code] = 0;
  }
  return best;
}

/** The words that the opponent keeps after a guess: the largest family of those that would give one reply. */
export function largestFamily(rules: Rules, guess: string, words: readonly string[]): string[] {
  const asWord = kindOf(rules).asWord(guess, words[0]?.length ?? 0);
  const tried = languageOf(rules).lettersOf(guess);
  const codes = new Int32Array(words.map((word) => (asWord ? markCode(asWord, word) : +(word === tried))));
  const kept = codes[commonest(codes)];
  return words.filter((_, at) => codes[at] === kept);
}

/** Each answer list is taken apart once. Nothing of one game is left in it for the next. */
const familyOf = oncePerPool((pool) => new Family(pool.map(keyOf)));

/** The first word of the largest family after a game's last guess. Its secret is still of the family before. */
export async function evilSecret({ rules, secret, moves }: Game, words: WordSource): Promise<string> {
  const { fold, lettersOf } = languageOf(rules);
  const key = fold(secret);
  const pool = await words.pool(rules, key.length);
  const family = familyOf(pool);

  const guesses = guessesOf(moves);
  const asWords = guesses.map((guess) => kindOf(rules).asWord(guess, key.length));
  const last = asWords.pop();
  family.start(
    key,
    asWords.filter((word) => word !== undefined),
  );
  // A try at the whole word is right only when no other is left.
  for (const [turn, guess] of guesses.entries())
    if (turn < asWords.length ? !asWords[turn] : !last && family.size > 1) family.drop(lettersOf(guess));
  return pool[family.member(last ? commonest(family.replies(last)) : 0)]?.text ?? secret;
}
