import { linkTo } from '../../lib/addresses.ts';
import { inStore } from '../../storage/database.ts';
import { loadLists } from '../../storage/lists.ts';
import { readGame } from '../../storage/read-game.ts';
import { isUntouched } from '../../storage/saved-game.ts';
import { writeHistory } from './format.ts';
import { importPath, MAX_LINK } from './link.ts';

interface Export {
  /** The text of the export file. */
  file: string;
  games: number;
  lists: number;
  /** Stored records that could not be read, and are not in the file. */
  unreadable: number;
}

export interface HistoryLink extends Export {
  link: string;
  /** False when it is too long to trust to a message or an address bar. It can still be pasted at `#/backup`. */
  isSendable: boolean;
}

/** Rejects when storage is blocked. */
async function exportHistory(): Promise<Export> {
  const [records, { lists, unreadable }] = await Promise.all([
    inStore('games', 'readonly', (log) => log.getAll()),
    loadLists(),
  ]);
  const sound = records.flatMap((record) => readGame(record) ?? []);
  const games = sound.filter((game) => !isUntouched(game)).sort((a, b) => a.startedAt - b.startedAt);
  return {
    file: writeHistory({ games, lists }),
    games: games.length,
    lists: lists.length,
    unreadable: records.length - sound.length + unreadable.length,
  };
}

/** The whole history as a link. A browser lets a page copy only straight after a tap, so call this before it. */
export async function historyLink(): Promise<HistoryLink> {
  const exported = await exportHistory();
  const link = linkTo(`#/${await importPath(exported.file)}`);
  return { ...exported, link, isSendable: link.length <= MAX_LINK };
}
