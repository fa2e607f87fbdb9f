// A slot is what a saved game belongs to. It is stored as a string, which only this file builds or splits.
import type { KindName, Mode } from '../../shared/game/modes.ts';
import type { Series } from '../../shared/series.ts';

export type Slot =
  /** The game in progress of a mode, or of a number of boards. It leaves the slot when it ends. */
  | { of: 'mode'; mode: Mode | `boards-${number}` }
  /** A day of a series, as played by anyone but its setter, or by its setter. */
  | { of: 'daily' | 'set-daily'; series: string; date: string }
  | { of: 'list'; list: string; kind: KindName; game: string }
  | { of: 'challenge'; link: string }
  /** One that was set on this device, by someone who knows the answer. */
  | { of: 'own-challenge'; link: string }
  /** A round's entry, as played by the device's owner or by someone else. */
  | { of: 'round' | 'guest-round'; round: string; player: string; entry: string }
  | { of: 'match'; match: string; turn: string };

/** The word that each key begins with, and the fields that follow it. */
const FORMS: Record<Slot['of'], [head: string, ...fields: string[]]> = {
  mode: ['', 'mode'],
  daily: ['daily/', 'series', 'date'],
  'set-daily': ['set/', 'series', 'date'],
  list: ['list/', 'list', 'kind', 'game'],
  challenge: ['c/', 'link'],
  'own-challenge': ['guest/', 'link'],
  round: ['link/', 'round', 'player', 'entry'],
  'guest-round': ['guest/', 'round', 'player', 'entry'],
  match: ['guest/', 'match', 'turn'],
};

/** With an empty last field, this is what the keys of a whole family of slots begin with. */
export function slotKey(slot: Slot): string {
  const [head, ...fields] = FORMS[slot.of];
  return head + fields.map((field) => (slot as Record<string, string>)[field]).join('/');
}

export const dailySlot = ({ id, own }: Series, date: string): Slot => ({
  of: own?.isSetter ? 'set-daily' : 'daily',
  series: id,
  date,
});

export function slotOf({ slot: key }: { slot?: string | undefined }): Slot | undefined {
  for (const [of, [head, ...fields]] of Object.entries(FORMS)) {
    const parts = key?.startsWith(head) ? key.slice(head.length).split('/') : [];
    if (parts.length === fields.length)
      return Object.fromEntries([['of', of], ...fields.map((field, at) => [field, parts[at]])]);
  }
  return undefined;
}

/** The key of a slot that names one puzzle, and so keeps its game for good. */
export const lastingSlot = (game: { slot?: string | undefined }): string | undefined =>
  slotOf(game)?.of === 'mode' ? undefined : game.slot;
