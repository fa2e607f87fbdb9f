import type { SealedGame, StartedGame } from '../../shared/api.ts';
import type { Game } from '../../shared/game/game.ts';
import { checkOptions, deal, dealDaily } from '../../shared/referee/deal.ts';
import { play, show } from '../../shared/referee/play.ts';
import type { Random } from '../../shared/referee/random.ts';
import type { Action, NewGame } from '../../shared/referee/requests.ts';
import { type Series, seriesOf } from '../../shared/series.ts';
import type { Config } from '../env.ts';
import { accepted } from '../failure.ts';
import type { Handlers } from '../handler.ts';
import { lexiconOf } from '../lexicon.ts';
import { entryInLink } from '../link.ts';
import { dailyFor } from '../schedule.ts';
import { openToken, sealToken } from '../token.ts';

// Math.random could be predicted from the answers of finished games.
const random: Random = () => (crypto.getRandomValues(new Uint32Array(1))[0] as number) / 2 ** 32;

export const games = {
  '/api/games': async (request, config) =>
    request.link === undefined
      ? sealGame(config, await newGame(config, request))
      : startEntry(config, request),
  '/api/guesses': ({ token, guess }, config) => playSealed(config, token, { guess }),
  '/api/moves': ({ token, move }, config) => playSealed(config, token, move),
} satisfies Partial<Handlers>;

async function newGame(config: Config, request: NewGame): Promise<Game> {
  if (request.date === undefined) return accepted(await deal(request, lexiconOf(request), random));
  accepted(checkOptions(request));
  return dealDaily(request, await dailyFor(config, seriesOf(request) as Series, request.date));
}

async function startEntry(config: Config, request: NewGame): Promise<StartedGame> {
  const { deal, day } = await entryInLink(config, request);
  const game = await newGame(config, deal);
  // Its source stays `chosen`, which tells it from the built-in daily of that date.
  const sealed = await sealGame(config, { ...game, rules: { ...game.rules, date: day?.date } });
  return { ...sealed, clue: day?.clue };
}

async function sealGame(config: Config, game: Game): Promise<SealedGame> {
  return { token: await sealToken(config, game), game: await show(game, lexiconOf(game.rules)) };
}

async function playSealed(config: Config, token: string, action: Action): Promise<SealedGame> {
  const game = await openToken(config, token);
  return await sealGame(config, accepted(await play(game, action, lexiconOf(game.rules))));
}
