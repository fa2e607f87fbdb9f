// A visit, as the screens of a link read and change it.
import { MODE_NAMES } from '#text/first.ts';
import { LINK_TEXT as TEXT } from '#text/friends.ts';
import type { Board } from '../../../../shared/game/board.ts';
import { hintsOf } from '../../../../shared/game/game.ts';
import { languageOf } from '../../../../shared/game/language.ts';
import type { OpenedLink } from '../../../../shared/links/replies.ts';
import type { Deal } from '../../../../shared/referee/requests.ts';
import { newSenderId } from '../../../../shared/results/ids.ts';
import { foreignName, joined } from '../../../game/heading.ts';
import type { Start } from '../../../storage/saved-game.ts';
import type { Slot } from '../../../storage/slot.ts';
import type { Player, Visit } from '../../../storage/visits.ts';

/** One whose link is at hand. */
export type OpenVisit = Visit & { link: string };

/** A round's entries share their mode and their language. */
export const dealOf = ({ entries }: OpenedLink): Deal => entries[0]?.deal as Deal;

export function headOf(opened: OpenedLink): { title: string; lead: string } {
  const { from, title = TEXT.round, entries } = opened;
  const deal = dealOf(opened);
  const parts = [
    from && TEXT.from(from),
    MODE_NAMES[deal.mode],
    foreignName(deal),
    TEXT.puzzles(entries.length),
  ];
  return { title, lead: joined(parts) };
}

/** The game of an entry, from 0. */
export function startOf({ link, opened }: OpenVisit, at: number, slot: Slot): Start {
  const { from, title, picture, entries } = opened;
  const { deal, clue } = entries[at] as (typeof entries)[number];
  return {
    slot,
    deal: { ...deal, link, entry: at + 1 },
    // A link never forces a gallows on a player who has chosen another picture.
    note: { from, title, clue, picture: picture === 'gallows' ? undefined : picture },
  };
}

/** The first to play someone else's round is taken for the device's owner. */
export function newPlayer({ players }: Visit, name: string, isOwnRound: boolean): Player {
  const sender = newSenderId(Math.random);
  const isGuest = isOwnRound || players.length > 0;
  return { name, sender, seat: sender, isGuest, joinedAt: Date.now(), results: [] };
}

/** With her result for an entry, unless it is there already. */
export function withResult(player: Player, at: number, board: Board): Player {
  if (player.results.length !== at) return player;
  const { answer = '', status, rules, remaining, moves } = board;
  const result = {
    answer,
    won: status === 'won',
    spent: rules.budget - remaining,
    hints: hintsOf(moves).length,
  };
  return { ...player, results: [...player.results, result] };
}

/** Tells apart those who gave no name, or the same. */
export function nameOf({ players }: Visit, { name, seat }: Player): string {
  const isHers = (player: Player): boolean => player.seat === seat;
  if (!name) return TEXT.player(players.findIndex(isHers) + 1);
  const number = players.filter((player) => player.name === name).findIndex(isHers) + 1;
  return number > 1 ? `${name} (${number})` : name;
}

export const scoreOf = ({ results }: Player): number => results.filter(({ won }) => won).length;

const WEEK_MS = 7 * 24 * 60 * 60_000;

/** For a week after anybody began, whoever picks a name may be a classmate who has yet to play. */
export const isInUse = ({ players }: Visit, now: number): boolean =>
  players.some(({ joinedAt }) => now - joinedAt < WEEK_MS);

/** Only the letters count, as in a game. */
export function isAmong({ opened }: Visit, answers: string[], typed: string): boolean {
  const { lettersOf } = languageOf(dealOf(opened));
  return answers.map(lettersOf).includes(lettersOf(typed));
}
