// The words that a player could still have had in mind. Nothing here sees the secret.
import { type Board, byKind, type HangmanBoard } from '../game/board.ts';
import { BLANK } from '../game/hangman.ts';
import { kindOf } from '../game/kinds.ts';
import { candidatesOf } from '../referee/candidates.ts';
import { isListedLength, type Lexicon } from '../words/lexicon.ts';
import { wordsOf } from '../words/word-set.ts';

export interface Possible {
  /**
   * `known`: from the list that the secret was drawn from, or else our answers. `rare`: no answer fits, so
   * these are other accepted words, which are not vetted and never shown. `phrase`: a set for each word.
   */
  kind: 'known' | 'rare' | 'phrase';
  /** What fits the whole secret; for a phrase, each of its unfinished words that anything fits. */
  sets: string[][];
}

const WORD_IN_MASK = new RegExp(`[\\p{L}${BLANK}]+`, 'gu');

/** What was possible `earlier` in the same game saves going through all the accepted words again. */
export async function possibleOn(board: Board, lexicon: Lexicon, earlier?: Possible): Promise<Possible> {
  const known = (await candidatesOf(board, lexicon)).map(({ text }) => text);
  if (known.length > 0) return { kind: 'known', sets: [known] };

  const sets = await byKind(board, {
    word: () => undefined,
    boards: () => undefined,
    hangman: (each) => phraseSets(each, lexicon),
  });
  if (sets) return { kind: 'phrase', sets };

  const kind = kindOf(board);
  const accepted =
    earlier?.kind === 'rare' ? earlier.sets.flat() : await acceptedWords(kind.sizeOf(board), lexicon);
  const rare = accepted.filter(kind.fits(board));
  return { kind: 'rare', sets: rare.length > 0 ? [rare] : [] };
}

async function acceptedWords(length: number, lexicon: Lexicon): Promise<string[]> {
  return isListedLength(length) ? wordsOf(await lexicon.guesses(length), length) : [];
}

/** Undefined where the secret is one plain word. */
async function phraseSets(board: HangmanBoard, lexicon: Lexicon): Promise<string[][] | undefined> {
  const masks: string[] = board.mask.match(WORD_IN_MASK) ?? [];
  if (masks[0] === board.mask) return undefined;
  const rules = { ...board.rules, mode: 'classic', category: undefined } as const;
  const sets = masks
    .filter((mask) => mask.includes(BLANK))
    .map(async (mask) => {
      const answers = await lexicon.pool(rules, mask.length);
      // A wrong try at the whole phrase says nothing about any one word.
      return answers.map(({ text }) => text).filter(kindOf(board).fits({ ...board, mask, guesses: [] }));
    });
  return (await Promise.all(sets)).filter((set) => set.length > 0);
}
