import { type InLanguage, type LanguageCode, languageCodeOf } from '../shared/game/language.ts';
import answers3 from '../shared/words/built/answers-3.json';
import answers4 from '../shared/words/built/answers-4.json';
import answers5 from '../shared/words/built/answers-5.json';
import answers6 from '../shared/words/built/answers-6.json';
import answers7 from '../shared/words/built/answers-7.json';
import answers8 from '../shared/words/built/answers-8.json';
import answers9 from '../shared/words/built/answers-9.json';
import answers10 from '../shared/words/built/answers-10.json';
import answers11 from '../shared/words/built/answers-11.json';
import answers12 from '../shared/words/built/answers-12.json';
import categories from '../shared/words/built/categories.json';
import guesses from '../shared/words/built/guesses.json';
import { type Answer, type Lexicon, lexiconFrom, NO_WORDS } from '../shared/words/lexicon.ts';

const ANSWERS: Record<number, unknown> = {
  3: answers3,
  4: answers4,
  5: answers5,
  6: answers6,
  7: answers7,
  8: answers8,
  9: answers9,
  10: answers10,
  11: answers11,
  12: answers12,
};
const GUESSES: Record<number, string> = guesses;

const LEXICONS: Partial<Record<LanguageCode, Lexicon>> = {
  en: lexiconFrom({
    answers: async (length) => ANSWERS[length] as Answer[],
    guesses: async (length) => GUESSES[length] as string,
    categories: async () => categories,
  }),
};

export const lexiconOf = (rules: InLanguage): Lexicon => LEXICONS[languageCodeOf(rules)] ?? NO_WORDS;
