import { wordsOf } from '../../shared/game/boards.ts';
import { kindOf } from '../../shared/game/kinds.ts';
import { languageOf } from '../../shared/game/language.ts';
import { isRefusal } from '../../shared/game/refusal.ts';
import { checkSecret, checkSecrets } from '../../shared/game/secret.ts';
import { tidy } from '../../shared/game/tidy.ts';
import type { Round } from '../../shared/links/round.ts';
import { dealFor } from '../../shared/links/rules.ts';
import { checkOptions } from '../../shared/referee/deal.ts';
import { accepted, refused } from '../failure.ts';
import type { Handlers } from '../handler.ts';
import { lexiconOf } from '../lexicon.ts';
import { openLink, sealLink } from '../link.ts';

export const links = {
  '/api/links': async (request, config) => {
    const round = checked(request);
    return { link: await sealLink(config, round), anyLetters: await outsideDictionary(round) };
  },
  '/api/links/open': async ({ link }, config) => {
    const round = await openLink(config, link);
    const entries = round.entries.map(({ secret, clue }) => ({ deal: dealFor(round, secret), clue }));
    return { from: round.from, title: round.title, picture: round.picture, entries };
  },
} satisfies Partial<Handlers>;

/** A fault is found now, by the setter, and not later by a class. */
export function checked(round: Round): Round {
  const { mode, boards, lives, difficulty, relaxed } = round;
  accepted(checkOptions({ mode, boards, lives, difficulty, ...(boards ? { secrets: [] } : { secret: '' }) }));
  if (relaxed && (boards || !kindOf(round).guessesWords)) accepted({ code: 'bad-option', option: 'relaxed' });

  const entries = round.entries.map(({ secret: typed, clue }, at) => {
    const secret = boards ? checkSecrets(round, wordsOf(round, tidy(typed))) : checkSecret(round, typed);
    if (isRefusal(secret)) throw refused({ ...secret, entry: at + 1 }, `Entry ${at + 1}: `);
    return { secret, clue };
  });
  return { ...round, entries };
}

async function outsideDictionary(round: Round): Promise<number[]> {
  const outside: number[] = [];
  if (!kindOf(round).guessesWords) return outside;
  for (const [at, { secret }] of round.entries.entries()) {
    const keys = wordsOf(round, languageOf(round).fold(secret));
    const verdicts = await Promise.all(keys.map((key) => lexiconOf(round).accepts(key)));
    if (verdicts.includes(false)) outside.push(at + 1);
  }
  return outside;
}
