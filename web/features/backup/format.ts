// The export file: JSON, with the records of the log, the lists and the shelves as they are stored.
// It is written and read in pieces, so its size has no limit.
import * as v from 'valibot';
import { MAX_TEXT, readGame } from '../../storage/read-game.ts';
import { SAVED_GAME_VERSION, type SavedGame } from '../../storage/saved-game.ts';
import { SAVED_LIST_VERSION, type SavedList, SavedListSchema } from '../../storage/saved-list.ts';
import type { Shelf, Shelved } from '../../storage/shelf.ts';
import { SHELVES } from '../../storage/shelves.ts';
import { type OnProgress, piecesOf } from './pieces.ts';
import { type Item, Splitter } from './splitter.ts';

const FORMAT = 'last-word-history';
/** Version 1 has no shelves. */
const VERSION = 2;
/** Far more than an export has outside its records. */
const MAX_OUTLINE = 1_000_000;

/** An export file that is known to be whole, and how many records it has. */
export interface History {
  file: Blob;
  games: number;
  lists: number;
  shelved: number;
}

/** What could be read of a part of an export, and how many records could not. */
export interface Records {
  games: SavedGame[];
  lists: SavedList[];
  shelved: Map<Shelf<Shelved>, Shelved[]>;
  damaged: number;
  newer: number;
}

export type Fault =
  'empty' | 'not-history' | 'damaged' | 'broken-link' | 'newer' | 'too-large' | 'not-opened';

/** Why a file or a link cannot be read. */
export class Unreadable extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault);
    this.fault = fault;
  }
}

const VersionedSchema = v.object({ version: v.number() });
const HeadSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const LONG_LINE = new RegExp(`(^|\\n)[^\\n]{${MAX_TEXT + 1}}`);

/** One or more records, for `writeHistory`. */
export const writeRun = (records: SavedGame[] | SavedList[] | Shelved[]): Blob =>
  new Blob([JSON.stringify(records).slice(1, -1)]);

/** Takes the runs of records under the name of each array. */
export function writeHistory(arrays: Record<string, Blob[]>): Blob {
  const array = (runs: Blob[]): BlobPart[] => ['[', ...runs.flatMap((run) => [',', run]).slice(1), ']'];
  const fields = Object.entries(arrays).flatMap(([name, runs]) => [`,"${name}":`, ...array(runs)]);
  return new Blob([`{"format":"${FORMAT}","version":${VERSION}`, ...fields, '}'], {
    type: 'application/json',
  });
}

async function* itemsIn(file: Blob, splitter: Splitter, onProgress?: OnProgress): AsyncGenerator<Item[]> {
  const decoder = new TextDecoder();
  try {
    for await (const piece of piecesOf(file, onProgress))
      yield splitter.push(decoder.decode(piece, { stream: true }));
  } catch {
    throw new Unreadable('not-opened');
  }
}

/** Goes through the whole file, so that nothing is imported from one that is cut short. Throws `Unreadable`. */
export async function checkHistory(file: Blob, onProgress?: OnProgress): Promise<History> {
  const history = { file, games: 0, lists: 0, shelved: 0 };
  const splitter = new Splitter();
  for await (const items of itemsIn(file, splitter, onProgress)) {
    for (const { field } of items) {
      if (field === 'games' || field === 'lists') history[field]++;
      else if (SHELVES.some(({ name }) => name === field)) history.shelved++;
    }
    if (splitter.outline.length > MAX_OUTLINE) break;
  }
  const outline = parse(splitter.outline);
  if (outline === undefined && splitter.outline.includes(FORMAT)) throw new Unreadable('damaged');
  if (!v.is(HeadSchema, outline)) throw new Unreadable('not-history');
  if (outline.version > VERSION) throw new Unreadable('newer');
  const { games, lists } = outline as Record<string, unknown>;
  if (outline.version < 1 || !Array.isArray(games) || !Array.isArray(lists)) throw new Unreadable('damaged');
  return history;
}

/** The records, a few at a time, with any fields that this version does not know. */
export async function* recordsIn({ file }: History, onProgress?: OnProgress): AsyncGenerator<Records> {
  for await (const items of itemsIn(file, new Splitter(), onProgress)) {
    const skipped = { damaged: 0, newer: 0 };
    const skip = (record: unknown, version: number): [] => {
      skipped[v.is(VersionedSchema, record) && record.version > version ? 'newer' : 'damaged']++;
      return [];
    };
    const all = (name: string): unknown[] =>
      items.filter(({ field }) => field === name).map(({ json }) => parse(json));
    yield {
      games: all('games').flatMap((record) => readGame(record) ?? skip(record, SAVED_GAME_VERSION)),
      lists: all('lists').flatMap((record) =>
        isSoundList(record) ? record : skip(record, SAVED_LIST_VERSION),
      ),
      shelved: new Map(
        SHELVES.map((shelf) => [
          shelf,
          all(shelf.name).flatMap((record) => (shelf.isSound(record) ? record : skip(record, shelf.version))),
        ]),
      ),
      ...skipped,
    };
  }
}

const isSoundList = (record: unknown): record is SavedList =>
  v.is(SavedListSchema, record) &&
  Math.max(record.id.length, record.title.length) <= MAX_TEXT &&
  !LONG_LINE.test(record.entries);

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
