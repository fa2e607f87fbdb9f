import type { Board } from '../../shared/game/board.ts';
import type { Game } from '../../shared/game/game.ts';
import { kindOf } from '../../shared/game/kinds.ts';
import type { InLanguage } from '../../shared/game/language.ts';
import { isRefusal, type Refusal } from '../../shared/game/refusal.ts';
import { listWords } from '../../shared/lists/words.ts';
import { couldBe } from '../../shared/referee/candidates.ts';
import { deal, dealDaily } from '../../shared/referee/deal.ts';
import { answerOf } from '../../shared/referee/hints.ts';
import { play } from '../../shared/referee/play.ts';
import type { Action, NewGame } from '../../shared/referee/requests.ts';
import { takeOver } from '../../shared/referee/take-over.ts';
import { keptDaily } from '../storage/dailies.ts';
import { loadList } from '../storage/lists.ts';
import { explain } from './explain-refusal.ts';
import { lexiconOf } from './lexicon.ts';
import type { Refused } from './referee.ts';

const worded = (result: Game | Refusal, rules?: InLanguage): Game | Refused =>
  isRefusal(result) ? { code: result.code, message: explain(result, rules) } : result;

/** Undefined for a link, which only the worker can open, and for a daily that the device has not kept. */
export async function dealOnDevice(request: NewGame): Promise<Game | Refused | undefined> {
  if (request.link) return undefined;
  if (!request.date) return worded(await deal(request, lexiconOf(request), Math.random));
  const daily = await keptDaily(request);
  return daily && dealDaily(request, daily);
}

export async function playOnDevice(game: Game, action: Action): Promise<Game | Refused> {
  const { list } = game.rules;
  const usual = lexiconOf(game.rules);
  // A list that cannot be loaded counts as deleted: the game goes on without it.
  const words =
    list === undefined ? usual : listWords(game, usual, () => loadList(list).catch(() => undefined));
  return worded(await play(game, action, words), game.rules);
}

/** The worker's game as one that the device can carry on, if there is such a game. */
export async function takeOverOnDevice(board: Board, avoid: string[]): Promise<Game | undefined> {
  const { rules, moves } = board;
  if (rules.source === 'random') return takeOver(board, lexiconOf(rules), Math.random, avoid);
  const daily = await keptDaily(rules);
  // An operator who changed DAILY_KEY has changed the word.
  return daily && couldBe(board, daily.secret) ? { rules, secret: daily.secret, moves } : undefined;
}

/** Fetches the words that a take-over would need, while there is still a connection. */
export async function prepareTakeOver(board: Board): Promise<void> {
  const lexicon = lexiconOf(board.rules);
  const kind = kindOf(board);
  await lexicon.pool(board.rules, kind.sizeOf(board));
  // Asking after any word fetches the file, without unpacking it all.
  if (kind.guessesWords) await lexicon.accepts('a'.repeat(kind.sizeOf(board)));
}

export async function definitionOf(game: Game): Promise<string | undefined> {
  return (await answerOf(game, lexiconOf(game.rules)))?.definition;
}
