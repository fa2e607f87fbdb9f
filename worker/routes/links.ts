import { wordsOf } from '../../shared/game/boards.ts';
import { kindOf } from '../../shared/game/kinds.ts';
import { languageOf } from '../../shared/game/language.ts';
import { isRefusal } from '../../shared/game/refusal.ts';
import { checkSecret, checkSecrets } from '../../shared/game/secret.ts';
import { tidy } from '../../shared/game/tidy.ts';
import { MAX_DAYS, MAX_ENTRIES, STARTS } from '../../shared/links/limits.ts';
import type { OpenedLink } from '../../shared/links/replies.ts';
import type { Round } from '../../shared/links/round.ts';
import { commonDeal, dealFor } from '../../shared/links/rules.ts';
import { checkOptions, switchesOf } from '../../shared/referee/deal.ts';
import { accepted, Failure, refused } from '../failure.ts';
import type { Handlers } from '../handler.ts';
import { lexiconOf } from '../lexicon.ts';
import { type OpenRound, openLink, sealLink } from '../link.ts';

export const links = {
  '/api/links': async (request, config) => {
    const round = checked(request);
    return { link: await sealLink(config, round), anyLetters: outsideDictionary(round) };
  },
  '/api/links/open': async ({ link }, config) => told(await openLink(config, link)),
} satisfies Partial<Handlers>;

export function told(round: OpenRound): OpenedLink {
  const { from, title, picture, sayAloud, start, size } = round;
  const daily = start ? { start, days: size, deal: commonDeal(round) } : {};
  const entries = round.entries.map(({ secret, clue }) => ({
    deal: dealFor(round, secret),
    clue,
    say: sayAloud ? secret : undefined,
  }));
  return { from, title, picture, ...switchesOf(round), sayAloud, ...daily, entries };
}

/** A fault is found now, by the setter, and not later by a class. */
export function checked(round: Round): Round {
  const { mode, boards, lives, difficulty, relaxed, start, sayAloud } = round;
  const most = start ? MAX_DAYS : MAX_ENTRIES;
  if (round.entries.length > most)
    throw new Failure('bad-request', `"entries" must have at most ${most} items.`);
  if (start && (start < STARTS.min || start > STARTS.max))
    throw new Failure('bad-request', `"start" must be from ${STARTS.min} to ${STARTS.max}.`);
  if (start && sayAloud) accepted({ code: 'bad-option', option: 'sayAloud' });
  accepted(checkOptions({ mode, boards, lives, difficulty, ...(boards ? { secrets: [] } : { secret: '' }) }));
  if (relaxed && (boards || !kindOf(round).guessesWords)) accepted({ code: 'bad-option', option: 'relaxed' });

  const entries = round.entries.map(({ secret: typed, clue }, at) => {
    const secret = boards ? checkSecrets(round, wordsOf(round, tidy(typed))) : checkSecret(round, typed);
    if (isRefusal(secret)) throw refused({ ...secret, entry: at + 1 }, `Entry ${at + 1}: `);
    return { secret, clue };
  });
  return { ...round, entries };
}

export function outsideDictionary(round: Round): number[] {
  if (!kindOf(round).guessesWords) return [];
  const [{ fold }, { has }] = [languageOf(round), lexiconOf(round)];
  return round.entries.flatMap(({ secret }, at) =>
    wordsOf(round, secret).map(fold).every(has) ? [] : at + 1,
  );
}
