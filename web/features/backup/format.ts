// The export file: JSON, with the records of the log and the lists as they are stored.
import * as v from 'valibot';
import { MAX_TEXT, readGame } from '../../storage/read-game.ts';
import { SAVED_GAME_VERSION, type SavedGame } from '../../storage/saved-game.ts';
import { SAVED_LIST_VERSION, type SavedList, SavedListSchema } from '../../storage/saved-list.ts';

const FORMAT = 'last-word-history';
const VERSION = 1;

export const MAX_BYTES = 100_000_000;
export const MAX_GAMES = 250_000;
export const MAX_LISTS = 1000;

export interface History {
  games: SavedGame[];
  lists: SavedList[];
}

/** What could be read of an export, and how many records could not. */
export interface Incoming extends History {
  damaged: number;
  newer: number;
}

export type Fault = 'empty' | 'not-history' | 'damaged' | 'broken-link' | 'newer' | 'too-large';

/** Why nothing at all can be imported. */
export class Unreadable extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault);
    this.fault = fault;
  }
}

const VersionedSchema = v.object({ version: v.number() });
const HeadSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

export const writeHistory = ({ games, lists }: History): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, games, lists });

/** Throws `Unreadable`. */
export function readHistory(text: string): Incoming {
  const file = parse(text);
  if (!v.is(HeadSchema, file)) throw new Unreadable('not-history');
  if (file.version > VERSION) throw new Unreadable('newer');
  const { games, lists } = file as Record<string, unknown>;
  if (file.version !== VERSION || !Array.isArray(games) || !Array.isArray(lists))
    throw new Unreadable('damaged');
  if (games.length > MAX_GAMES || lists.length > MAX_LISTS) throw new Unreadable('too-large');

  const skipped = { damaged: 0, newer: 0 };
  const skip = (record: unknown, version: number): [] => {
    skipped[v.is(VersionedSchema, record) && record.version > version ? 'newer' : 'damaged']++;
    return [];
  };
  return {
    games: games.flatMap((record) => readGame(record) ?? skip(record, SAVED_GAME_VERSION)),
    lists: lists.flatMap((record) => soundList(record) ?? skip(record, SAVED_LIST_VERSION)),
    ...skipped,
  };
}

function soundList(record: unknown): SavedList | undefined {
  const { success, output } = v.safeParse(SavedListSchema, record);
  if (!success) return undefined;
  const { id, title, entries } = output;
  return [id, title, ...entries.split('\n')].every((text) => text.length <= MAX_TEXT) ? output : undefined;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Unreadable(text.includes(FORMAT) ? 'damaged' : 'not-history');
  }
}
