// What a device keeps of a link that it has opened, so that it opens again at once, and offline.
import * as v from 'valibot';
import { MAX_ENTRIES, MAX_LINK } from '../../shared/links/limits.ts';
import { idOfLink } from '../../shared/links/link.ts';
import { OpenedLinkSchema } from '../../shared/links/replies.ts';
import { newSenderId } from '../../shared/results/ids.ts';
import { SenderIdSchema } from '../../shared/results/result.ts';
import { isEmbedded } from '../lib/embedded.ts';
import { notifyOnce } from '../lib/notice.ts';
import { BackedShelf } from './backed-shelf.ts';
import { isOwnLink } from './own-links.ts';
import { byText } from './shelf.ts';
import type { Slot } from './slot.ts';

const ResultSchema = v.object({
  answer: v.string(),
  won: v.boolean(),
  /** Turns or lives. */
  spent: v.number(),
  hints: v.number(),
});

const PlayerSchema = v.object({
  name: v.string(),
  /** Names the player in a hand-in. */
  sender: SenderIdSchema,
  /** Names the player in the slots of her games: her sender id or, from release 1.0.0, her place. */
  seat: v.pipe(v.string(), v.regex(/^[\w-]{1,16}$/)),
  /** Her games are left out of the statistics. */
  isGuest: v.boolean(),
  joinedAt: v.number(),
  /** Of the entries that she has finished, which are played in order. */
  results: v.pipe(v.array(ResultSchema), v.maxLength(MAX_ENTRIES)),
});

const Schema = v.pipe(
  v.object({
    version: v.literal(1),
    /** The link's id, which begins with its short one. */
    id: v.string(),
    /** Release 1.0.0 did not keep it, so it may be absent until the link is opened again. */
    link: v.optional(v.pipe(v.string(), v.maxLength(MAX_LINK), v.regex(/^[\w-]+$/))),
    opened: OpenedLinkSchema,
    /** Those who have begun a round on this device. A challenge has none. */
    players: v.array(PlayerSchema),
  }),
  v.check(({ id, link, opened }) => opened.entries.length > 0 && (!link || id === idOfLink(link))),
);

export type Visit = v.InferOutput<typeof Schema>;
export type Player = v.InferOutput<typeof PlayerSchema>;

/** Every player of either, each as far as she has got. */
export function mergeVisits(here: Visit, incoming: Visit): Visit {
  const all = [...here.players, ...incoming.players];
  all.sort((a, b) => a.results.length - b.results.length || byText(a, b));
  const players = [...new Map(all.map((player) => [player.seat, player])).values()];
  players.sort((a, b) => a.joinedAt - b.joinedAt || byText(a.seat, b.seat));
  const link = here.link ?? incoming.link;
  return { ...here, ...(link && { link }), players };
}

/** The slot of a player's game of an entry, from 0. */
export const slotOfEntry = ({ id }: Visit, { seat, isGuest }: Player, at: number): Slot => ({
  of: isGuest ? 'guest-round' : 'round',
  round: id,
  player: seat,
  entry: String(at),
});

/** Each go at practising has slots of its own, which never count. */
export const slotOfPractice = (visit: Visit, player: Player, go: string, at: number): Slot =>
  slotOfEntry(visit, { ...player, seat: `${player.seat}.${go}`, isGuest: true }, at);

export const seatOf = ({ player }: { player: string }): string => player.split('.')[0] as string;

const OLD_KEY = 'last-word.link.1.';
const OldSchema = v.object({
  opened: OpenedLinkSchema,
  players: v.array(v.pick(PlayerSchema, ['name', 'results'])),
});

/** The visits that release 1.0.0 left in localStorage. A damaged one is passed over. */
function oldVisits(): Visit[] {
  const read = (key: string): unknown => JSON.parse(localStorage.getItem(key) ?? '');
  const orNone = <T>(list: () => T[]): T[] => {
    try {
      return list();
    } catch {
      return [];
    }
  };
  const keys = isEmbedded ? [] : orNone(() => Object.keys(localStorage));
  return keys
    .filter((key) => key.startsWith(OLD_KEY))
    .flatMap((key) =>
      orNone(() => {
        const id = key.slice(OLD_KEY.length);
        const { opened, players } = v.parse(OldSchema, read(key));
        const seated = players.map((player, at) => ({
          ...player,
          sender: newSenderId(Math.random),
          seat: String(at),
          isGuest: at > 0 || isOwnLink(id),
          joinedAt: at,
        }));
        return [{ version: 1 as const, id, opened, players: seated }];
      }),
    );
}

/** Takes in the old visits before it is read, so the export has them too. */
class Visits extends BackedShelf<Visit> {
  override async get(id: string): Promise<Visit | undefined> {
    await this.takeInOld();
    return super.get(id);
  }

  override async all(prefix?: string): Promise<Visit[]> {
    await this.takeInOld();
    return super.all(prefix);
  }

  protected override withoutStore(): Visit[] {
    return oldVisits();
  }

  private async takeInOld(): Promise<void> {
    const old = oldVisits();
    if (old.length === 0) return;
    await this.add(old);
    for (const { id } of old) localStorage.removeItem(OLD_KEY + id);
  }
}

export const visits = new Visits('visits', 1, Schema, mergeVisits);

const links = new Map<string, string | undefined>();

/** Never rejects. */
export async function findVisit(id: string): Promise<Visit | undefined> {
  const visit = await visits.find(id);
  links.set(id, visit?.link);
  return visit;
}

/** A visit only grows, so it is merged with whatever another tab has added. Never rejects. */
export async function keepVisit(visit: Visit): Promise<void> {
  if (visit.link) links.set(visit.id, visit.link);
  if (!(await visits.keep(visit))) notifyOnce('cannotKeep');
}

/** Of a round that this page has read, as it has for any of its games on screen. Sharing cannot wait for storage. */
export const linkOfRound = (id: string): string | undefined => links.get(id);
