import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardOf } from '../../shared/game/board.ts';
import { recordsIn, writeHistory, writeRun } from '../../web/features/backup/format.ts';
import { importPath, MAX_LINK, MAX_UNPACKED_BYTES } from '../../web/features/backup/link.ts';
import { openHistory } from '../../web/features/backup/open.ts';
import { Splitter } from '../../web/features/backup/splitter.ts';
import { readGame } from '../../web/storage/read-game.ts';
import { SHELVES } from '../../web/storage/shelves.ts';
import { gameOf } from '../coach/saved-games.ts';
import { chosenGames, evilGames, played, randomGames, SEED } from '../support/games.ts';
import { longHistory } from './long-history.ts';
import { daily, fileOf, record, whole } from './records.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const FILE = fixture('history-1.json');
const LINK = fixture('history-link-1.txt').trim();
const { lists, games: written } = JSON.parse(FILE);

const games = written.map(whole);

async function readText(source) {
  const all = { games: [], lists: [], damaged: 0, newer: 0 };
  for await (const { games, lists, damaged, newer } of recordsIn(await openHistory(source))) {
    all.games.push(...games);
    all.lists.push(...lists);
    all.damaged += damaged;
    all.newer += newer;
  }
  return all;
}

test.each(Object.entries(JSON.parse(fixture('saved-games-1.json'))))('a saved game opens: %s', (_, saved) => {
  expect(readGame(saved)).toEqual(whole(saved));
});

test.each([
  ['the file', FILE],
  ['the file with a byte order mark and Windows line ends', `\uFEFF${FILE.replaceAll('\n', '\r\n')}`],
  [
    'the file, indented and in another order',
    JSON.stringify({ lists, more: [[1]], ...JSON.parse(FILE) }, null, 2),
  ],
  ['the link', LINK],
  ['the link within a message', `My games: <${LINK}>. See you soon`],
  ['the link as mail wraps it', LINK.replace(/.{72}/g, '$&\r\n')],
])('%s gives the whole history', async (_, text) => {
  expect(games.length * lists.length).toBeGreaterThan(0);
  expect(await readText(text)).toEqual({ games, lists, damaged: 0, newer: 0 });
});

test('a file of version 2 gives all that it holds, which is something for every shelf', async () => {
  const text = fixture('history-2.json');
  const { format: _, version: __, ...arrays } = JSON.parse(text);
  const read = {};
  for await (const { games, lists, shelved } of recordsIn(await openHistory(text))) {
    const named = [...shelved].map(([{ name }, records]) => [name, records]);
    for (const [name, records] of [['games', games], ['lists', lists], ...named])
      read[name] = [...(read[name] ?? []), ...records];
  }
  expect(read).toEqual(arrays);
  expect(SHELVES.filter(({ name }) => read[name].length === 0)).toEqual([]);
});

test.each([
  ['nothing', ' \n', 'empty'],
  ['a word list', 'apple\nbanana', 'not-history'],
  ['another game’s export', '{"games":[],"version":1}', 'not-history'],
  ['half a file', FILE.slice(0, 900), 'damaged'],
  ['a file without its games', FILE.replace('"games"', '"gamez"'), 'damaged'],
  ['a newer file', JSON.stringify({ format: 'last-word-history', version: 3 }), 'newer'],
  ['a newer link', LINK.replace('import/1.', 'import/2.'), 'newer'],
  ['half a link', LINK.slice(0, 300), 'broken-link'],
  [
    'a link with a letter changed',
    LINK.slice(0, 200) + (LINK[200] === 'a' ? 'b' : 'a') + LINK.slice(201),
    'broken-link',
  ],
  ['a link with no data', '#/import/', 'broken-link'],
  ['a file without its last sign', FILE.trim().slice(0, -1), 'damaged'],
])('%s is refused with its reason', async (_, text, fault) => {
  await expect(readText(text)).rejects.toMatchObject({ fault });
});

test('a link that unpacks past the limit is refused', async () => {
  const data = deflateSync(Buffer.alloc(MAX_UNPACKED_BYTES + 1, ' '), { level: 1 }).toString('base64url');
  await expect(readText(`#/import/1.${data}.end`)).rejects.toMatchObject({ fault: 'too-large' });
});

test('JSON is cut into the same items wherever its pieces end', () => {
  const items = fc.array(fc.oneof(fc.jsonValue(), fc.constantFrom('\\', '"],{', '\\"')));
  fc.assert(
    fc.property(items, items, fc.integer({ min: 1, max: 9 }), (games, lists, size) => {
      const text = JSON.stringify({ games, note: { games: [1] }, lists });
      const splitter = new Splitter();
      const pieces = text.match(new RegExp(`.{1,${size}}`, 'gs'));
      const named = (field, values) => values.map((value) => ({ field, json: JSON.stringify(value) }));
      expect(pieces.flatMap((piece) => splitter.push(piece))).toEqual([
        ...named('games', games),
        ...named('lists', lists),
      ]);
      expect(JSON.parse(splitter.outline)).toEqual({ games: [], note: { games: [1] }, lists: [] });
    }),
    { seed: SEED },
  );
});

test('what is written is read back, with unknown fields, by file and by a link in plain zlib', async () => {
  const many = longHistory(900).map((game) => ({ ...game, unknown: 'ż' }));
  const list = { ...lists[0], entries: Array(50_000).fill('żółw').join('\n'), unknown: [1] };
  const file = writeHistory({
    games: [writeRun(many.slice(0, 9)), writeRun(many.slice(9))],
    lists: [writeRun([list])],
  });
  const path = await importPath(file);
  expect(String(inflateSync(Buffer.from(path.split('.')[1], 'base64url')))).toBe(fileOf(many, [list]));
  for (const source of [file, `#/${path}`])
    expect(await readText(source)).toEqual({ games: many, lists: [list], damaged: 0, newer: 0 });
});

test.each([
  ['eleven lists of 9.5 MB', 11, 500_000],
  ['2,000 lists', 2000, 1],
])('an export of %s is read', async (_, count, lines) => {
  const run = writeRun([{ ...lists[0], entries: Array(lines).fill('crane\ta tall bird.').join('\n') }]);
  expect((await readText(writeHistory({ games: [], lists: Array(count).fill(run) }))).lists.length).toBe(
    count,
  );
});

test('an export of 300,000 games is opened', async () => {
  const file = writeHistory({ games: Array(300).fill(writeRun(longHistory(1000))), lists: [] });
  expect((await openHistory(file)).games).toBe(300_000);
});

test('six weeks of both dailies fit a link that can be sent', async () => {
  const path = await importPath(new Blob([fileOf(longHistory(84, { perDay: 2 }))]));
  expect(`https://last-word.example/#/${path}`.length).toBeLessThan(MAX_LINK);
});

test('every game that can be played is sound, on the device or sealed', () =>
  fc.assert(
    fc.asyncProperty(fc.oneof(randomGames, evilGames, chosenGames), async ({ request, moves, luck }) => {
      for (const game of (await played(request, moves, luck)).history) {
        const saved = record('a', game);
        const sealed = saved.finished ? [] : [{ ...saved, state: { token: 't', game: boardOf(game) } }];
        for (const each of [saved, ...sealed]) expect(readGame(each)).toEqual(each);
      }
    }),
    { seed: SEED, numRuns: 150 },
  ));

describe('a bad record is counted, and costs no other', () => {
  const open = daily(1, 'left');
  const won = daily(1);
  const withRules = (rules) => ({
    ...open,
    state: { ...open.state, rules: { ...open.state.rules, ...rules } },
  });
  const sealed = (game, board) =>
    record('a', game, { state: { token: 't', game: { ...boardOf(game), ...board } } });
  const word = gameOf('crane', ['slate']);
  const hangman = gameOf('crane', ['z'], { mode: 'classic' });

  test.each([
    ['not a record', null],
    ['a budget of a billion', withRules({ budget: 1e9 })],
    ['a budget of a half', withRules({ budget: 1.5 })],
    ['a huge secret', { ...record('a', hangman), state: { ...hangman, secret: 'x'.repeat(81) } }],
    ['a huge category', withRules({ category: 'x'.repeat(1e6) })],
    ['a huge clue', { ...open, note: { clue: 'x'.repeat(2000) } }],
    ['a guess of the wrong length', record('a', gameOf('crane', ['x'.repeat(9000)]))],
    ['more guesses than turns', record('a', gameOf('crane', Array(6).fill('slate')))],
    ['endless moves', record('a', gameOf('crane', Array(201).fill('c'), { mode: 'classic' }))],
    ['endless pending moves', { ...open, pending: Array(201).fill({ guess: 'slate', made: won.finished }) }],
    ['a sealed board a billion letters wide', sealed(word, { length: 1e9, guesses: [] })],
    ['a sealed board with a huge mask', sealed(hangman, { mask: '_'.repeat(9000) })],
    ['a time that no date has', { ...won, finished: { ...won.finished, at: 1e300 } }],
    ['an ending without a result', { ...open, finished: won.finished }],
    ['a result without an ending', { ...won, finished: undefined }],
    ['nothing to play', { ...open, state: undefined, deal: undefined }],
    ['another day’s place', { ...won, slot: daily(2).slot }],
    ['an id that no address can hold', { ...won, id: 'a/b' }],
  ])('%s', async (_, bad) => {
    expect(await readText(fileOf([bad, won]))).toEqual({ games: [won], lists: [], damaged: 1, newer: 0 });
  });

  test.each(['id', 'title', 'entries'])('a list with a huge %s', async (field) => {
    const file = fileOf([won], [{ ...lists[0], [field]: 'x'.repeat(5000) }]);
    expect(await readText(file)).toEqual({ games: [won], lists: [], damaged: 1, newer: 0 });
  });

  test('from a newer version, game or list', async () => {
    const file = fileOf([{ ...open, version: 3 }, won], [{ version: 2 }, { version: 1 }, ...lists]);
    expect(await readText(file)).toEqual({ games: [won], lists, damaged: 1, newer: 2 });
  });
});
