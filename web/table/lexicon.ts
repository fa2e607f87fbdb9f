import { hasWords, type InLanguage, languageCodeOf } from '../../shared/game/language.ts';
import { unpackAnswers } from '../../shared/words/answer-file.ts';
import { type Lexicon, lexiconFrom, NO_WORDS } from '../../shared/words/lexicon.ts';
import { guessFileOf, unpackWords } from '../../shared/words/word-set.ts';
import { Unanswered } from './holdup.ts';

const FOLDER = '../../shared/words/built/';

// Files named by their content, apart from the code: an update that leaves the words alone fetches none.
const URLS = import.meta.glob<string>(
  '../../shared/words/built/*/{answers-*.json,guesses-*.txt,categories.json}',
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

export function lexiconOf(rules: InLanguage): Lexicon {
  if (!hasWords(rules)) return NO_WORDS;
  const code = languageCodeOf(rules);
  return lexiconFrom({
    answers: (length) => load(`${code}/answers-${length}.json`, unpackAnswers),
    guesses: async (length, sought) =>
      unpackWords(await load(`${code}/${guessFileOf(length)}`, String), length, sought),
    categories: () => load(`${code}/categories.json`, JSON.parse),
  });
}
