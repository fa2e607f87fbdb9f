// A finished game's skill and luck: worked out once, and kept with the game.
import type { Game } from '../../../shared/game/game.ts';
import { isSame } from '../../lib/is-same.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { amendGame } from '../../storage/summaries.ts';
import { findGame } from '../../table/find.ts';
import { tables } from '../../table/this-tab.ts';
import { askCoach } from './ask-coach.ts';

export type Scores = NonNullable<SavedGame['scores']>;

/** By game, so that those who ask share one worker, and a blocked log loses nothing until the tab closes. */
const asked = new Map<string, Promise<Scores>>();

/** Never rejects: a coach that cannot be loaded gives no scores, and is asked again next time. */
export function scoresOf({ id, state }: SavedGame): Promise<Scores> {
  const scores =
    asked.get(id) ??
    workOut(state as Game).then(
      (found) => {
        keepScores(id, state as Game, found);
        return found;
      },
      () => {
        asked.delete(id);
        return {};
      },
    );
  asked.set(id, scores);
  return scores;
}

export function workOut(game: Game): Promise<Scores> {
  let end = (): void => {};
  return new Promise<Scores>((resolve, reject) => {
    end = askCoach('scores', game, resolve, reject);
  }).finally(() => end());
}

export async function keepScores(id: string, game: Game, { skill, luck }: Scores): Promise<void> {
  const scores = { ...(skill !== undefined && { skill }), ...(luck !== undefined && { luck }) };
  try {
    await untilWritten(id);
    if (isSame((await findGame(id))?.scores, scores)) return;
    // Another tab may have ended the game under this id in another way.
    await amendGame(id, (saved) => (isSame(saved.state, game) ? { ...saved, scores } : saved));
  } catch {
    // They can be worked out again.
  }
}

/** An ending shows a moment before its game is in the log. */
async function untilWritten(id: string): Promise<void> {
  const open = tables.games.find((game) => game.id === id);
  if (!open) return;
  const table = tables.join(open);
  await table.saver.settled();
  tables.leave(table);
}
