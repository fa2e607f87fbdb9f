import { wordsOf } from '../shared/game/boards.ts';
import { languageCodeOf } from '../shared/game/language.ts';
import { MAX_LINK } from '../shared/links/limits.ts';
import { linkOf, tokenOf } from '../shared/links/link.ts';
import type { Round } from '../shared/links/round.ts';
import { dealFor } from '../shared/links/rules.ts';
import type { Deal } from '../shared/referee/requests.ts';
import type { Config } from './env.ts';
import { accepted, Failure } from './failure.ts';
import { pack, unpack } from './link-packing.ts';
import { openBytes, sealBytes } from './token.ts';

export async function sealLink(config: Config, round: Round): Promise<string> {
  const bytes = pack(round);
  let link: string;
  // Chat apps take a last `-` or `_` for punctuation. Another nonce gives another ending.
  do link = linkOf(await sealBytes(config, 'link', bytes));
  while (link.endsWith('-') || link.endsWith('_'));
  if (link.length <= MAX_LINK) return link;
  throw new Failure(
    'too-large',
    'This round is too long for a link. Use fewer entries or shorter clues.',
  ).with({ reason: 'long-round' });
}

export async function openLink(config: Config, link: string): Promise<Round> {
  const token = tokenOf(link);
  if (token === undefined)
    throw new Failure('bad-token', 'This link was cut short.').with({ reason: 'cut-short' });
  const round = unpack(await openBytes(config, 'link', token));
  if (round) return round;
  throw new Failure('bad-token', 'This link was made by a newer version of the game.').with({
    reason: 'newer-link',
  });
}

/** The deal of one entry of a link. The setter chose the rules, so a request may repeat them but not differ. */
export async function dealInLink(config: Config, { link = '', entry = 1, ...asked }: Deal): Promise<Deal> {
  const round = await openLink(config, link);
  const secret = round.entries[entry - 1]?.secret;
  if (!secret) throw new Failure('bad-request', `"entry" must be from 1 to ${round.entries.length}.`);
  const deal = dealFor(round, secret);
  const set = { ...deal, language: languageCodeOf(deal) };
  const [option] = Object.entries(asked).find(([name, value]) => value !== set[name as keyof Deal]) ?? [];
  const chosen = deal.boards ? { secrets: wordsOf(deal, secret) } : { secret };
  return accepted<Deal>(option ? { code: 'bad-option', option } : { ...deal, ...chosen });
}
