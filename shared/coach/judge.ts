import { type Board, byKind } from '../game/board.ts';
import { languageOf } from '../game/language.ts';
import { keyOf, type Lexicon } from '../words/lexicon.ts';
import { judgeEvilHangman } from './judge-evil-hangman.ts';
import { judgeEvilWord } from './judge-evil-word.ts';
import { judgeHangman } from './judge-hangman.ts';
import { judgeWord } from './judge-word.ts';
import type { Possible } from './possible.ts';
import type { Judge } from './verdict.ts';
import { wordPosition } from './word-position.ts';

/** The judge for a board on which something is possible. `played` is the guess that it will be asked to weigh. */
export async function judgeOf(
  board: Board,
  possible: Possible,
  lexicon: Lexicon,
  played?: string,
): Promise<Judge> {
  const { rules } = board;
  const words = [...new Set(possible.sets[0]?.map(languageOf(rules).fold))];
  return byKind<Judge | Promise<Judge>>(board, {
    async word(each) {
      const vocabulary = (await lexicon.pool(rules, each.length)).map(keyOf);
      const position = wordPosition(each, words, vocabulary, played);
      return rules.evil ? judgeEvilWord(rules, position) : judgeWord(position);
    },
    boards: () => Promise.reject(new Error('Several boards have no single judge.')),
    hangman: (each) => (rules.evil ? judgeEvilHangman(each, words) : judgeHangman(each, possible)),
  });
}
