import { type InLanguage, type LanguageCode, languageCodeOf } from '../../shared/game/language.ts';
import { type Lexicon, lexiconFrom, NO_WORDS } from '../../shared/words/lexicon.ts';
import { unpackWords } from '../../shared/words/word-set.ts';
import { Unanswered } from './holdup.ts';

const FOLDER = '../../shared/words/built/';

// Files named by their content, apart from the code: an update that leaves the words alone fetches none.
const URLS = import.meta.glob<string>(
  '../../shared/words/built/{answers-*.json,guesses-*.txt,categories.json}',
  {
    query: '?url',
    import: 'default',
    eager: true,
  },
);

const loaded = new Map<string, Promise<unknown>>();

function load<T>(file: string, parse: (text: string) => T): Promise<T> {
  if (!loaded.has(file)) {
    const loading = download(file).then(parse);
    loaded.set(file, loading);
    loading.catch(() => loaded.delete(file));
  }
  return loaded.get(file) as Promise<T>;
}

async function download(file: string): Promise<string> {
  const response = await fetch(URLS[FOLDER + file] as string).catch(() => undefined);
  const isPortal = response?.ok && response.headers.get('content-type')?.includes('html');
  if (!response || isPortal) throw new Unanswered('offline');
  if (!response.ok) throw new Unanswered('server');
  return response.text().catch(() => Promise.reject(new Unanswered('offline')));
}

const LEXICONS: Partial<Record<LanguageCode, Lexicon>> = {
  en: lexiconFrom({
    answers: (length) => load(`answers-${length}.json`, JSON.parse),
    guesses: (length) => load(`guesses-${length}.txt`, (packed) => unpackWords(packed, length)),
    categories: () => load('categories.json', JSON.parse),
  }),
};

export const lexiconOf = (rules: InLanguage): Lexicon => LEXICONS[languageCodeOf(rules)] ?? NO_WORDS;
