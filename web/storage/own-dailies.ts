// The dailies that were set by somebody, and opened or made on this device. This is the one copy of each link.
import * as v from 'valibot';
import { PICTURES } from '../../shared/game/pictures.ts';
import { MAX_LINK, MAX_NAME } from '../../shared/links/limits.ts';
import { oneLine } from '../../shared/links/one-line.ts';
import type { OpenedLink } from '../../shared/links/replies.ts';
import { MAX_TITLE } from '../../shared/lists/entries.ts';
import { type OwnSeries, ownSeriesId } from '../../shared/own-series.ts';
import { DealSchema } from '../../shared/referee/requests.ts';
import { shortIdOf } from '../../shared/results/ids.ts';
import { ALL_SERIES, type Series, seriesWithId } from '../../shared/series.ts';
import { now } from '../lib/clock.ts';
import { notifyOnce } from '../lib/notice.ts';
import { BackedShelf } from './backed-shelf.ts';
import { announce } from './database.ts';
import { madeLinks } from './made-links.ts';
import { RunSchema } from './saved-game-schema.ts';

const line = (limit: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.maxLength(limit),
    v.check((text) => text === oneLine(text)),
  );

const FieldsSchema = v.object({
  version: v.literal(1),
  /** That of its series. */
  id: v.string(),
  link: v.pipe(v.string(), v.maxLength(MAX_LINK), v.regex(/^\d+-[\w-]{16,}$/)),
  ...RunSchema.entries,
  rules: v.pick(DealSchema, ['mode', 'language', 'boards']),
  title: v.optional(line(MAX_TITLE)),
  from: v.optional(line(MAX_NAME)),
  picture: v.optional(v.picklist(PICTURES)),
  /** It was made by this player, who knows its answers. */
  isSetter: v.boolean(),
  /** Whether it is off Today, and when that was last chosen. */
  isLeft: v.boolean(),
  chosenAt: v.number(),
});

export type OwnDaily = v.InferOutput<typeof FieldsSchema>;
/** What the worker says of such a link. */
export type OpenedDaily = Omit<OpenedLink, 'entries'>;

/** The later choice stands, and a setter stays one. */
function merge(here: OwnDaily, incoming: OwnDaily): OwnDaily {
  const order = here.chosenAt - incoming.chosenAt || Number(here.isLeft) - Number(incoming.isLeft);
  return { ...(order < 0 ? incoming : here), isSetter: here.isSetter || incoming.isSetter };
}

export const ownDailies = new BackedShelf<OwnDaily>(
  'ownDailies',
  1,
  v.pipe(
    FieldsSchema,
    v.check(({ id, link }) => id === ownSeriesId(link)),
  ),
  merge,
);

/** With those that were left, in the order of their first days. */
export const loadOwnDailies = async (): Promise<OwnDaily[]> =>
  (await ownDailies.findAll()).sort((a, b) => a.start.localeCompare(b.start));

/** Puts it on Today, or takes it off. Its link and its games stay. */
export async function chooseDaily(daily: OwnDaily, isLeft: boolean): Promise<OwnDaily> {
  // The latest choice must win even if the clock has been put back.
  const chosen = { ...daily, isLeft, chosenAt: Math.max(now().getTime(), daily.chosenAt + 1) };
  if (!(await ownDailies.keep(chosen))) notifyOnce('cannotKeep');
  return chosen;
}

/** Keeps a link that opened with a `start`, and puts its daily on Today. */
export async function joinDaily(link: string, opened: OpenedDaily, isSetter: boolean): Promise<OwnDaily> {
  const id = ownSeriesId(link);
  const known = await ownDailies.find(id);
  if (known) return known.isLeft ? chooseDaily(known, false) : known;
  const { start, days, deal: rules, title, from, picture } = opened;
  const names = { title: oneLine(title) || undefined, from: oneLine(from) || undefined };
  const fields = { start, days, rules, ...names, picture, isSetter, isLeft: false, chosenAt: 0 };
  return chooseDaily(v.parse(FieldsSchema, { version: 1, id, link, ...fields }), false);
}

/** Deletes its link and, on the setter's device, its answers. Its games stay. */
export async function forgetDaily({ id, link }: OwnDaily): Promise<void> {
  await Promise.all([madeLinks.remove([shortIdOf(link)]), ownDailies.remove([id])]).catch(() => announce());
}

export function seriesOfDaily({ id, rules, start, days, title, isSetter, isLeft }: OwnDaily): OwnSeries {
  const { mode, language, boards } = rules;
  return { id, rules: { mode, language, boards }, start, own: { title, days, isSetter, isLeft } };
}

/** The built-in series, then this device's own, with those that were left. Never rejects. */
export const loadSeries = async (): Promise<Series[]> => [
  ...ALL_SERIES,
  ...(await loadOwnDailies()).map(seriesOfDaily),
];

/** Undefined for an own daily whose link this device has never opened. Never rejects. */
export const findSeries = async (id: string): Promise<Series | undefined> =>
  seriesWithId(id) ?? ownDailies.find(id).then((daily) => daily && seriesOfDaily(daily));
