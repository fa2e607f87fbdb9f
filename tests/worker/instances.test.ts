import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { show } from '../../shared/referee/play.ts';
import { chosenGames, played, SEED } from '../support/games.ts';
import { gameWorker, startIsolates } from '../support/isolates.ts';
import { lexicon } from '../support/lexicon.ts';
import { LONG, send } from './support.ts';

const GAMES = LONG ? 10_000 : 300;
const PLAYERS = 16;
const KILLS = LONG ? 5 : 1;

test(`two instances take turns in ${GAMES} games, one is killed, and none is lost or wrong`, {
  timeout: 900_000,
}, async () => {
  const processes = [await startIsolates([gameWorker()]), await startIsolates([gameWorker()])];
  onTestFinished(() => Promise.all(processes.map(({ stop }) => stop())));
  const servers = processes.map(({ isolates }) => isolates[0]);
  const port = Number(new URL(servers[1].url).port);

  let retries = 0;
  // As the app does, a player sends the same request again when no reply comes.
  const onTurn = (turn, request, tries = 20) =>
    request(servers[turn % 2]).catch((error) => {
      if (tries === 1) throw error;
      retries++;
      return onTurn(turn + 1, request, tries - 1);
    });

  async function playToTheEnd({ request, moves: planned }) {
    const moves = [...planned, { giveUp: true }];
    let { body } = await onTurn(0, (server) => server.post('/api/games', request));
    for (const [turn, move] of moves.entries()) {
      if (body.game.status !== 'playing') break;
      const reply = await onTurn(turn + 1, (server) => send(server, body.token, move.guess ?? move));
      if (reply.status !== 422) body = reply.body;
    }
    expect(body.game).toEqual(await show((await played(request, moves)).game, lexicon));
  }

  async function restart() {
    await processes.pop().stop();
    processes[1] = await startIsolates([{ ...gameWorker(), port }]);
  }

  const queue = fc.sample(chosenGames, { seed: SEED, numRuns: GAMES }).values();
  let ended = 0;
  async function player() {
    for (const game of queue) {
      await playToTheEnd(game);
      if (++ended % (GAMES / KILLS) === 50) await restart();
    }
  }
  await Promise.all(Array.from({ length: PLAYERS }, player));

  expect(ended).toBe(GAMES);
  expect(retries).toBeGreaterThan(0);
  const { token } = (await servers[0].post('/api/games', { mode: 'lives', secret: 'cat' })).body;
  expect((await send(servers[1], token, 'a')).body.game.mask).toBe('_A_');
});
