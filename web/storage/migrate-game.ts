// Brings a saved game of an earlier version up to this one. It is given anything, and checked afterwards.
import { momentOf } from '../lib/clock.ts';
import { isOpener, type SavedGame } from './saved-game.ts';

type Version1 = Omit<SavedGame, 'version' | 'startedOn'> & { version: 1; revision: number };

/** Version 1 kept no time for a waiting action, and let a held key or a board not yet dealt pile them up. */
function fromVersion1({ revision: _, ...saved }: Version1): SavedGame {
  const made = momentOf(new Date(saved.startedAt));
  const distinct = [...new Map(saved.pending.map((action) => [JSON.stringify(action), action])).values()];
  const kept = saved.state ? distinct : distinct.filter((action) => isOpener(saved, action)).slice(0, 1);
  return { ...saved, version: 2, startedOn: made.on, pending: kept.map((action) => ({ ...action, made })) };
}

/** Throws for some records that are damaged. */
export const migrated = (record: unknown): unknown =>
  (record as Version1).version === 1 ? fromVersion1(record as Version1) : record;
