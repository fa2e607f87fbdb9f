// What a device keeps of a link that it has opened, so that it opens again at once, and offline.
import * as v from 'valibot';
import type { Board } from '../../../../shared/game/board.ts';
import { hintsOf } from '../../../../shared/game/game.ts';
import { idOfLink } from '../../../../shared/links/link.ts';
import { OpenedLinkSchema } from '../../../../shared/links/replies.ts';
import { isOwnLink } from '../../../storage/own-links.ts';
import type { Start } from '../../../storage/saved-game.ts';
import type { Slot } from '../../../storage/slot.ts';

const ResultSchema = v.object({
  answer: v.string(),
  won: v.boolean(),
  /** Turns or lives. */
  spent: v.number(),
  hints: v.number(),
});

const PlayerSchema = v.object({ name: v.string(), results: v.array(ResultSchema) });

export const VisitSchema = v.object({
  opened: OpenedLinkSchema,
  /** Those who have begun a round on this device. */
  players: v.array(PlayerSchema),
  /** Which of them has the device. */
  current: v.number(),
});

export type Visit = v.InferOutput<typeof VisitSchema>;
export type Player = v.InferOutput<typeof PlayerSchema>;

export const visitKey = (link: string): string => `last-word.link.1.${idOfLink(link)}`;

function slotFor(link: string, { opened, current }: Visit, at: number): Slot {
  const isOwn = isOwnLink(link);
  if (opened.entries.length === 1) return { of: isOwn ? 'own-challenge' : 'challenge', link };
  // The first to play someone else's round is taken for the device's owner.
  const of = isOwn || current > 0 ? 'guest-round' : 'round';
  return { of, round: idOfLink(link), player: String(current), entry: String(at) };
}

/** The game of an entry, from 0, for whoever has the device. */
export function startOf(link: string, visit: Visit, at: number): Start {
  const { from, title, picture, entries } = visit.opened;
  const { deal, clue } = entries[at] as (typeof entries)[number];
  return {
    slot: slotFor(link, visit, at),
    deal: { ...deal, link, entry: at + 1 },
    // A link never forces a gallows on a player who has chosen another picture.
    note: { from, title, clue, picture: picture === 'gallows' ? undefined : picture },
  };
}

/** Records the current player's result for an entry, unless it is there already. */
export function withResult(visit: Visit, at: number, board: Board): Visit {
  const player = visit.players[visit.current];
  if (player?.results.length !== at) return visit;
  const { answer = '', status, rules, remaining, moves } = board;
  const result = {
    answer,
    won: status === 'won',
    spent: rules.budget - remaining,
    hints: hintsOf(moves).length,
  };
  const results = [...player.results, result];
  return {
    ...visit,
    players: visit.players.map((each, at) => (at === visit.current ? { ...player, results } : each)),
  };
}

export const withPlayer = (visit: Visit, name: string): Visit => ({
  ...visit,
  players: [...visit.players, { name, results: [] }],
  current: visit.players.length,
});

export const scoreOf = ({ results }: Player): number => results.filter(({ won }) => won).length;
