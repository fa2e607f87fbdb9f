// Writes the fixtures that fixtures.test.ts opens. They stand for what players already hold, so run this
// only to add a new format: `npx tsx tests/worker/write-fixtures.ts`.
import { writeFileSync } from 'node:fs';
import { FIRST_DAILY } from '../../shared/series.ts';
import { gameWorker, startIsolates } from '../support/isolates.ts';

const HINTS = [{ hint: 'count' }, { hint: 'definition' }, { hint: 'letter' }];

// A deal, the moves that the token holds, and a guess to make after opening it.
const GAMES = [
  [
    { mode: 'guess-the-word', secret: 'crane', difficulty: 'strict' },
    [{ guess: 'react' }, ...HINTS, { difficulty: 'hard' }],
    'crane',
  ],
  [{ mode: 'guess-the-word', secret: 'zorbl', turns: 2 }, [{ guess: 'zzzzz' }], 'zorbl'],
  [{ mode: 'classic', date: FIRST_DAILY }, [{ guess: 'e' }, { guess: 'not this' }, ...HINTS], 'q'],
  [{ mode: 'six-guesses', secret: 'Crème brûlée' }, [{ guess: 'e' }], 'creme brulee'],
  [{ mode: 'lives', lives: 1, length: 12, evil: true }, [], 'q'],
  [{ mode: 'pioneers' }, [{ guess: 'a' }, { giveUp: true }], 'b'],
];

const write = (name, value) =>
  writeFileSync(`tests/fixtures/${name}.json`, `${JSON.stringify(value, null, 1)}\n`);

const { isolates, stop } = await startIsolates([gameWorker({}, '2026-12-31T00:00Z')]);
const [server] = isolates;

const tokens = [];
for (const [deal, moves, guess] of GAMES) {
  let { token } = (await server.post('/api/games', deal)).body;
  for (const move of moves) ({ token } = (await server.post('/api/moves', { token, move })).body);
  const { game, error } = (await server.post('/api/guesses', { token, guess })).body;
  // What the word data supplies may change; the rest may not.
  const { definition, answer, ...board } = game ?? {};
  tokens.push({ token, guess, reply: error ? { error: { code: error.code } } : { game: board } });
}
write('game-tokens-1', tokens);
write('dailies-2026-12', (await server.request(`/api/dailies?from=${FIRST_DAILY}`)).body);
await stop();
