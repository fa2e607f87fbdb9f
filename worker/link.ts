import { addDays, daysBetween, latestBegunDate } from '../shared/calendar.ts';
import { wordsOf } from '../shared/game/boards.ts';
import { languageCodeOf } from '../shared/game/language.ts';
import { MAX_LINK, MAX_ROUND_LINK } from '../shared/links/limits.ts';
import { linkOf, tokenOf } from '../shared/links/link.ts';
import type { Round } from '../shared/links/round.ts';
import { dealFor } from '../shared/links/rules.ts';
import { type Deal, SWITCHES } from '../shared/referee/requests.ts';
import type { Config } from './env.ts';
import { Failure, notOpen, refused } from './failure.ts';
import { pack, unpack } from './link-packing.ts';
import { openBytes, sealBytes } from './token.ts';

export async function sealLink(config: Config, round: Round): Promise<string> {
  const bytes = pack(round);
  let link: string;
  // Chat apps take a last `-` or `_` for punctuation. Another nonce gives another ending.
  do link = linkOf(await sealBytes(config, 'link', bytes));
  while (link.endsWith('-') || link.endsWith('_'));
  if (link.length <= (round.start ? MAX_LINK : MAX_ROUND_LINK)) return link;
  const [reason, message] = round.start
    ? ['long-daily', 'This daily is too long for a link. Use fewer days or shorter clues.']
    : ['long-round', 'This round is too long for a link. Use fewer entries or shorter clues.'];
  throw new Failure('too-large', message).with({ reason });
}

/** A round without the entries that are not open yet. `size` counts those too. */
export type OpenRound = Round & { size: number };

/**
 * The only way into a link, so that no route can reach a later day. `DAYS_AHEAD` does not apply: it is the
 * operator's choice for the built-in dailies, and the setter was promised the calendar.
 */
export async function openLink(config: Config, link: string): Promise<OpenRound> {
  const round = await unsealed(config, link);
  const size = round.entries.length;
  const open = round.start ? daysBetween(round.start, latestBegunDate(Date.now())) + 1 : size;
  return { ...round, size, entries: round.entries.slice(0, Math.max(0, open)) };
}

async function unsealed(config: Config, link: string): Promise<Round> {
  const token = tokenOf(link);
  if (token === undefined)
    throw new Failure('bad-token', 'This link was cut short.').with({ reason: 'cut-short' });
  const round = unpack(await openBytes(config, 'link', token));
  if (round) return round;
  throw new Failure('bad-token', 'This link was made by a newer version of the game.').with({
    reason: 'newer-link',
  });
}

interface LinkEntry {
  /** With its secret. */
  deal: Deal;
  /** Only a day of an own daily has this. */
  day?: { date: string; clue: string | undefined } | undefined;
}

/** The setter chose the rules, so a request may repeat them but not differ. */
export async function entryInLink(
  config: Config,
  { link = '', entry = 1, ...asked }: Deal,
): Promise<LinkEntry> {
  const round = await openLink(config, link);
  if (!Number.isInteger(entry) || entry < 1 || entry > round.size)
    throw new Failure('bad-request', `"entry" must be from 1 to ${round.size}.`);
  const date = round.start && addDays(round.start, entry - 1);
  const opened = round.entries[entry - 1];
  if (!opened) throw notOpen(date as string);

  const { secret, clue } = opened;
  const deal = dealFor(round, secret);
  const set: Deal = { ...deal, language: languageCodeOf(deal), date };
  const differs = ([name, value]: [string, unknown]): boolean =>
    value !== (set[name as keyof Deal] ?? (name in SWITCHES ? false : undefined));
  const [option] = Object.entries(asked).find(differs) ?? [];
  if (option) throw refused({ code: 'bad-option', option });
  const chosen = deal.boards ? { secrets: wordsOf(deal, secret) } : { secret };
  return { deal: { ...deal, ...chosen }, day: date ? { date, clue } : undefined };
}
