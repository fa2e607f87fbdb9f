import { type Board, boardOf, type MultiBoard } from '../game/board.ts';
import { gamesOf } from '../game/boards.ts';
import { type Game, type Hint, hintsOf } from '../game/game.ts';
import { kindOf } from '../game/kinds.ts';
import { languageOf } from '../game/language.ts';
import { isRefusal, type Refusal } from '../game/refusal.ts';
import { maskOf } from '../words/grammar.ts';
import { type Answer, keyOf, oncePerPool, type WordSource } from '../words/lexicon.ts';
import { candidatesOf } from './candidates.ts';
import type { HintKind } from './requests.ts';

export async function hintFor(
  game: Game,
  board: Board,
  kind: HintKind,
  words: WordSource,
): Promise<Hint | Refusal> {
  if (kind === 'count') {
    const last = game.moves.at(-1);
    if (last && 'count' in last) return { code: 'hint-given' };
    return { hint: kind, count: await countOf(game, board, words) };
  }
  if (game.rules.evil) return { code: 'evil-hint' };
  if (kind === 'letter') return letterHint(game, board);

  if (hintsOf(game.moves).some(({ hint }) => hint === kind)) return { code: 'hint-given' };
  const answer = await answerOf(game, words);
  const text = answer && maskOf(game.rules)(answer);
  return text ? { hint: kind, text } : { code: 'no-definition' };
}

/** Keeps the token of 32 boards well inside a request's limit. */
export const MAX_BOARD_HINTS = 100;

/** `number` counts from 1. */
export async function hintForBoard(
  game: Game,
  { boards }: MultiBoard,
  kind: HintKind,
  words: WordSource,
  number = boards.findIndex(({ solved }) => !solved) + 1,
): Promise<Hint | Refusal> {
  const part = gamesOf(game)[number - 1];
  if (!part) return { code: 'bad-option', option: 'board' };
  if (boards[number - 1]?.solved) return { code: 'board-solved' };
  if (hintsOf(game.moves).length >= MAX_BOARD_HINTS) return { code: 'too-many-hints' };
  const hint = await hintFor(part, boardOf(part), kind, words);
  return isRefusal(hint) ? hint : { ...hint, board: number };
}

/** A secret from outside the pool counts too. Only one that is on no list, once no other word fits, gives 0. */
async function countOf({ rules, secret }: Game, board: Board, words: WordSource): Promise<number> {
  const key = languageOf(rules).fold(secret);
  const fitting = await candidatesOf(board, words);
  if (fitting.some((answer) => answer.text === secret || keyOf(answer) === key)) return fitting.length;
  const isListed = fitting.length > 0 || rules.source !== 'chosen' || (await words.accepts(key));
  return isListed ? fitting.length + 1 : 0;
}

/** Of answers that fold alike, the first. */
const byKey = oncePerPool(
  (pool) => new Map(pool.map((answer) => [keyOf(answer), answer] as const).reverse()),
);

/** The secret with its definition, if the word data has it. */
export async function answerOf({ rules, secret }: Game, words: WordSource): Promise<Answer | undefined> {
  const key = languageOf(rules).fold(secret);
  const pool = await words.pool(rules, key.length);
  // A player's list starts with the secret, and is made afresh each time, so it is not worth an index.
  if (pool[0]?.text === secret) return pool[0];
  const answers = byKey(pool);
  return answers.get(key) ?? answers.get(secret);
}

/** The first letter still unknown. A hint never finishes the game. */
function letterHint({ rules, secret }: Game, board: Board): Hint | Refusal {
  const letters = [...languageOf(rules).lettersOf(secret)];
  const [at = 0, ...others] = kindOf(board).toFind(board, letters);
  if (others.length === 0) return { code: 'last-letter' };
  return { hint: 'letter', letter: letters[at] as string, position: at + 1 };
}
