import { readFileSync } from 'node:fs';
import { hasWords } from '../../shared/game/language.ts';
import { unpackAnswers } from '../../shared/words/answer-file.ts';
import { lexiconFrom, NO_WORDS } from '../../shared/words/lexicon.ts';
import { guessFileOf, unpackWords } from '../../shared/words/word-set.ts';

const parts = new Map();

/** A language's words, from the files that the app fetches. */
export function lexiconIn(language) {
  if (!hasWords({ language })) return NO_WORDS;
  async function read(file, parse, part = '') {
    const path = `../../shared/words/built/${language ?? 'en'}/${file}`;
    if (!parts.has(path + part))
      parts.set(path + part, parse(readFileSync(new URL(path, import.meta.url), 'utf8')));
    return parts.get(path + part);
  }
  return lexiconFrom({
    answers: (length) => read(`answers-${length}.json`, unpackAnswers),
    guesses: (length) => read(guessFileOf(length), (packed) => unpackWords(packed, length), length),
    categories: () => read('categories.json', JSON.parse),
  });
}

export const lexicon = lexiconIn('en');
