import { ENGLISH } from '../game/language.ts';
import type { Answer } from '../words/lexicon.ts';

const { fold, lettersOf } = ENGLISH;

/** Stands for a word that was taken out. */
const MASK = '…';

/** Shorter runs of letters than this are shared by too many unrelated words to give one away. */
const STEM = 4;

/** An entry's definition, without the entry itself or any word built on the same stem. */
export function maskDefinition({ text, definition }: Answer): string | undefined {
  const parts = fold(text).split(/\P{L}+/u);
  const telling = [
    lettersOf(text),
    ...parts.filter((part) => part.length >= STEM - 1 && !/^(the|and)$/.test(part)),
  ];
  return definition?.replace(/\p{L}+/gu, (word) =>
    telling.some((part) => related(fold(word), part)) ? MASK : word,
  );
}

const ENDING =
  /(?:[ei]?(?:ly|ness|ful|ments?|s)|(?:[ei]?[eo]r|ing|(?:at)?ion)s?|i?ed|[ai]ble|al|ic|i[vz]e|ity|ous|[ey])$/;

/** "Runner" and "runs" both give "run". */
const rootOf = (word: string): string => word.replace(ENDING, '').replace(/(.)\1$/, '$1');

function related(word: string, secret: string): boolean {
  if (word.includes(secret) || (word.length >= STEM && secret.includes(word))) return true;
  if (rootOf(secret).length >= STEM - 1 && rootOf(word) === rootOf(secret)) return true;
  // Endings change in ways that no list covers: "deceive" and "deceit".
  const stem = Math.max(Math.min(STEM, secret.length - 1), Math.min(word.length, secret.length) - 3);
  return secret.length >= STEM && word.length >= stem && word.startsWith(secret.slice(0, stem));
}
