import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefusal } from '../../shared/game/refusal.ts';
import { play, show } from '../../shared/referee/play.ts';
import { explain } from '../../shared/text/refusals.ts';
import { chosenGames, evilGames, played, randomGames, SEED } from '../support/games.ts';
import { gameWorker } from '../support/isolates.ts';
import { lexicon } from '../support/lexicon.ts';
import { isolates, send } from './support.ts';

test.each([
  ['chosen', chosenGames],
  ['random', randomGames],
  ['evil', evilGames],
])('%s games give the same boards and refusals in the worker and on a device', async (_, games) => {
  const [server] = await isolates(gameWorker());
  for (const { request, moves } of fc.sample(games, { seed: SEED, numRuns: 50 })) {
    let { body } = await server.post('/api/games', request);
    // Giving up on a copy of the token tells which word the worker drew.
    const { answer } = (await send(server, body.token, { giveUp: true })).body.game;
    let game = { ...(await played(request)).game, secret: answer };
    expect(body.game).toEqual(await show(game, lexicon));

    for (const move of moves) {
      const reply = await send(server, body.token, move.guess ?? move);
      const next = await play(game, move, lexicon);
      if (isRefusal(next)) {
        expect([reply.status, reply.body.error]).toEqual([422, { code: next.code, message: explain(next) }]);
      } else {
        [game, body] = [next, reply.body];
        expect(body.game).toEqual(await show(game, lexicon));
      }
    }
  }
});
