import { type InLanguage, languageCodeOf } from '../shared/game/language.ts';
import built from '../shared/words/built/lexicons.json';
import { type Answer, NO_WORDS, poolFrom, type WordSource } from '../shared/words/lexicon.ts';
import { openTrie, type Trie } from '../shared/words/trie.ts';

interface BuiltLexicon {
  answers: Record<number, Answer[]>;
  categories: Record<string, Answer[]>;
  trie: Trie;
}

function open({ answers, categories, trie }: BuiltLexicon): WordSource {
  const has = openTrie(trie);
  return {
    pool: poolFrom({ answers: async (length) => answers[length] ?? [], categories: async () => categories }),
    accepts: async (word) => has(word),
  };
}

// All are opened at start-up, which has a second of CPU where a request has 10 ms.
const LEXICONS = new Map(
  Object.entries(built as unknown as Record<string, BuiltLexicon>).map(([code, data]) => [code, open(data)]),
);

export const lexiconOf = (rules: InLanguage): WordSource => LEXICONS.get(languageCodeOf(rules)) ?? NO_WORDS;
