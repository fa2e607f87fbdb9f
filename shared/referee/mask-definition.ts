import type { Language } from '../game/language.ts';
import type { Answer } from '../words/lexicon.ts';

/** Stands for a word that was taken out. */
const MASK = '…';

/** Shorter runs of letters than this are shared by too many unrelated words to give one away. */
const STEM = 4;

/** What masking needs to know of a language. Everything is folded. */
export interface Grammar {
  /** Words that give nothing away, unless one is the whole secret. */
  stopWords: readonly string[];
  endings: readonly string[];
}

/** An entry's definition, without the entry itself or any word built on the same stem. */
export type Mask = (answer: Answer) => string | undefined;

export function masker({ fold, lettersOf }: Language, grammar: Grammar): Mask {
  const stopWords = new Set(grammar.stopWords);
  const endings = new Set(grammar.endings);

  /** "Runner" and "runs" both give "run". */
  function rootOf(word: string): string {
    let end = 0;
    while (end < word.length && !endings.has(word.slice(end))) end++;
    return word.slice(0, word[end - 1] === word[end - 2] ? end - 1 : end);
  }

  function related(word: string, secret: string): boolean {
    if (word.includes(secret) || (word.length >= STEM && secret.includes(word))) return true;
    if (rootOf(secret).length >= STEM - 1 && rootOf(word) === rootOf(secret)) return true;
    // Endings change in ways that no list covers: "deceive" and "deceit".
    const stem = Math.max(Math.min(STEM, secret.length - 1), Math.min(word.length, secret.length) - 3);
    return secret.length >= STEM && word.length >= stem && word.startsWith(secret.slice(0, stem));
  }

  return ({ text, definition }) => {
    const whole = lettersOf(text);
    const parts = fold(text).split(/\P{L}+/u);
    const telling = [whole, ...parts.filter((part) => part.length >= STEM - 1 && !stopWords.has(part))];
    const tells = (word: string): boolean =>
      stopWords.has(word) ? word === whole : telling.some((part) => related(word, part));
    return definition?.replace(/\p{L}+/gu, (word) => (tells(fold(word)) ? MASK : word));
  };
}
