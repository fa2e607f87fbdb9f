import { type InLanguage, languageCodeOf } from '../shared/game/language.ts';
import built from '../shared/words/built/lexicons.json';
import { type Answer, NO_WORDS, poolFrom, type WordSource } from '../shared/words/lexicon.ts';
import { openTrie, type Trie } from '../shared/words/trie.ts';

interface BuiltLexicon {
  answers: Record<number, Answer[]>;
  categories: Record<string, Answer[]>;
  trie: Trie;
}

interface Words extends WordSource {
  /** `accepts` without the wait, for a request that asks after a thousand words. */
  has(word: string): boolean;
}

function open({ answers, categories, trie }: BuiltLexicon): Words {
  const has = openTrie(trie);
  return {
    pool: poolFrom({ answers: async (length) => answers[length] ?? [], categories: async () => categories }),
    accepts: async (word) => has(word),
    has,
  };
}

// All are opened at start-up, which has a second of CPU where a request has 10 ms.
const LEXICONS = new Map(
  Object.entries(built as unknown as Record<string, BuiltLexicon>).map(([code, data]) => [code, open(data)]),
);

const NONE: Words = { ...NO_WORDS, has: () => false };

export const lexiconOf = (rules: InLanguage): Words => LEXICONS.get(languageCodeOf(rules)) ?? NONE;
