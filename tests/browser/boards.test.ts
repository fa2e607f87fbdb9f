import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { plant } from '../history/device.ts';
import { eventually, useApp, violations } from '../support/browser.ts';
import { lexicon } from '../support/lexicon.ts';
import {
  enterWord,
  giveUp,
  secretIn,
  stored,
  untilRemaining,
  untilSaid,
  untilStatus,
} from '../support/player.ts';
import { BOARDS_DOWNLOAD_LIMIT } from '../support/sizes.ts';

const app = useApp();

const FOUR = ['crane', 'those', 'apple', 'moist'];
const wordsOf = async (length, count) =>
  (await lexicon.answers(length)).slice(0, count).map(({ text }) => text);

async function open(secrets, options) {
  const page = await (await app.profile(options)).newPage();
  await page.route('**/api/games', (route) =>
    route.continue({ postData: { mode: 'guess-the-word', secrets } }),
  );
  await page.goto(`/#/boards/${secrets.length}`);
  await page.waitForSelector('[data-tool=hint]:enabled');
  return page;
}

async function play(page, ...words) {
  for (const word of words) {
    const remaining = await page.getAttribute('.game', 'data-remaining');
    await enterWord(page, word);
    await untilRemaining(page, remaining - 1);
  }
}

const rowsOn = (page, number) => page.locator(`.one-board[data-board="${number}"] .row`).allTextContents();
const keyName = (page, letter) => page.getAttribute(`[data-key=${letter}]`, 'aria-label');
const said = (page) => page.getByRole('status').textContent();

test('four boards are played by keyboard alone, with a short sentence for each guess and detail on demand', async () => {
  const page = await open(FOUR);
  await play(page, 'react');
  await eventually(() => said(page)).toBe('REACT shows more on 4 boards: 0 of 4 found, 8 turns left.');
  expect(await keyName(page, 't')).toBe('T, in the right place on board 4, elsewhere on board 2');

  await page.keyboard.press('ArrowRight');
  await eventually(() => said(page)).toContain(
    'Board 1: blank, blank, A, blank, blank. Elsewhere in the word: R, E and C.',
  );
  expect(await keyName(page, 't')).toBe('T, not in the word');
  expect(await page.locator('.typed-row [data-known]').getAttribute('data-known')).toBe('a');

  // The overview is one stop for Tab, and the arrows move along it.
  await page.locator('[data-tool=giveUp]').press('Tab');
  await page.keyboard.press('ArrowLeft');
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Board 4: 1 in place, 0 elsewhere');
  await page.keyboard.press('Escape');
  await untilSaid(page, 'The keys show all boards.');

  await play(page, 'apple');
  await untilSaid(page, 'APPLE solves board 3! 1 of 4 found, 7 turns left.');
  expect(await rowsOn(page, 3)).toEqual(['a$p$p$l$e$']);
  await play(page, 'moist', 'crane', 'those');
  await untilStatus(page, 'won');
  await eventually(() => page.locator('.words-found dfn').allTextContents()).toEqual([
    'apple',
    'moist',
    'crane',
    'those',
  ]);
  await eventually(() => page.locator('.words-found summary').first().textContent()).toMatch(
    /Turn 2, board 3: apple \w+/,
  );
  await page.getByRole('button', { name: 'Play again' }).press('Enter');
  await untilRemaining(page, 9);
});

test('a refused word costs nothing, and the screen says when a win is out of reach', async () => {
  const page = await open(FOUR);
  await enterWord(page, 'zzzzz');
  await untilSaid(page, 'not in the word list');
  for (const _ of 'zzzzz') await page.keyboard.press('Backspace');
  await play(page, 'slate', 'round', 'bulky', 'fudge', 'whelp');
  expect(await said(page)).not.toContain('out of reach');
  await play(page, 'chimp');
  await untilSaid(page, 'A win is out of reach.');
  await play(page, 'crane', 'those', 'apple');
  await untilSaid(page, 'You found 3 of 4 words and your score is 0');
  await eventually(() => page.locator('.missed dfn').allTextContents()).toEqual(['moist']);
});

test('hints and the recap are for the board in focus', async () => {
  const page = await open(FOUR);
  await page.locator('.one-board[data-board="2"]').click();
  await page.locator('[data-tool=hint]').press('Enter');
  await page.getByRole('button', { name: 'Show me a letter' }).press('Enter');
  await untilSaid(page, 'Letter 1 is T.');
  await eventually(() => page.locator('.known').allTextContents()).toEqual(['', 't', '', '']);
  await page.locator('[data-tool=recap]').press('Enter');
  await eventually(() => page.locator('.recap').textContent()).toMatch(/Board 2.*T, at 1/);
  expect(await violations(page)).toEqual([]);
});

test('a warning names its board, since the word may solve another', async () => {
  const page = await open(FOUR);
  await play(page, 'react', 'bulky');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('crane');
  await untilSaid(page, 'Board 4 · Sure?');
});

test('the board of the latest hint is still in focus after a reload', async () => {
  const page = await open(FOUR);
  await page.keyboard.press('ArrowLeft');
  await page.locator('[data-tool=hint]').press('Enter');
  await page.getByRole('button', { name: 'Show me a letter' }).press('Enter');
  await untilSaid(page, 'Letter 1 is M.');
  await page.reload();
  await untilSaid(page, 'Letter 1 is M.');
  expect(await page.getAttribute('.one-board[aria-current]', 'data-board')).toBe('4');
});

test('a name among the secrets is not told as if there were one word', async () => {
  const page = await open(['crane', 'zorba']);
  await eventually(() => page.locator('.clues p').allTextContents()).toEqual([
    'Not every word is in the dictionary, so any letters are accepted.',
  ]);
});

test('among many, solved boards and rows that tell nothing fold away, and the overview jumps to any board', async () => {
  const words = await wordsOf(5, 32);
  const page = await open(words.with(31, 'moist'));
  await play(page, 'bulky', 'crane', words[0], 'slate');
  await eventually(() => page.locator('.one-board').count()).toBe(31);
  expect(await rowsOn(page, 32)).not.toContain('bulky');
  await page.getByRole('button', { name: /^Board 32/ }).click();
  const card = page.locator('.one-board[aria-current]');
  await eventually(async () => (await card.boundingBox()).y).toBeLessThan(600);
  await page.getByRole('button', { name: 'All rows' }).press('Enter');
  await eventually(() => rowsOn(page, 32)).toHaveLength(4);
  await page.reload();
  await untilRemaining(page, 33);
});

test.each([
  [2, 5, 320, 568, 'dark'],
  [4, 5, 390, 844, 'light'],
  [32, 12, 320, 568, 'light'],
  [32, 5, 568, 320, 'dark'],
  [32, 5, 1280, 800, 'light'],
])(
  '%i boards of %i letters at %i×%i, %s: the row and the keys are in view, and axe finds nothing',
  async (count, length, width, height, colorScheme) => {
    const [miss, ...words] = await wordsOf(length, count + 1);
    const page = await open(words, { viewport: { width, height }, colorScheme });
    await play(page, miss, words[0]);
    for (const part of ['.typed-row', '.keyboard', '.overview']) {
      const box = await page.locator(part).boundingBox();
      expect([box.x >= 0, box.x + box.width <= width, box.y + box.height <= height], part).toEqual([
        true,
        true,
        true,
      ]);
    }
    expect(await violations(page)).toEqual([]);
    await giveUp(page);
    await page.waitForSelector('.ending');
    expect(await violations(page)).toEqual([]);
  },
);

test('a letter changes nothing but the row being typed', async () => {
  const page = await open(await wordsOf(5, 32));
  await play(page, 'slate');
  await page.evaluate(() => {
    window.changed = [];
    new MutationObserver((records) => {
      for (const { target } of records)
        changed.push(Boolean((target.closest ? target : target.parentElement).closest('.typed-row')));
    }).observe(document.querySelector('.game'), {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  });
  await page.keyboard.type('round');
  await eventually(() => page.locator('.typed-row').textContent()).toBe('round');
  expect(await page.evaluate(() => [...new Set(changed)])).toEqual([true]);
});

test('the options choose the boards and the length, and each number of boards keeps its game', async () => {
  const page = await app.visit('/#/boards/2');
  await untilRemaining(page, 7);
  await play(page, 'cafes');
  await page.locator('[data-tool=options]').press('Enter');
  await page.getByRole('group', { name: 'Boards' }).getByLabel('8').press('Space');
  await page.getByRole('group', { name: 'Letters' }).getByLabel('3').press('Space');
  await page.getByRole('button', { name: 'Play', exact: true }).press('Enter');
  await untilRemaining(page, 16);
  await page.goBack();
  await untilRemaining(page, 6);
  await page.goto('/#/boards/3');
  await page.waitForSelector('.dead-end');
});

test('a random game carries on when the connection drops, with the marks that it had', async () => {
  const page = await (await app.profile()).newPage();
  const words = ['answers', 'guesses'].map((name) => page.waitForResponse(new RegExp(`/${name}-`)));
  await page.goto('/#/boards/8');
  const [first] = (await secretIn(page, app.server, 'boards-8')).split(' ');
  await Promise.all(words);
  await play(page, 'cafes', first);
  const before = await rowsOn(page, 2);
  await page.route('**/api/**', (route) => route.abort());
  await play(page, 'lions');
  expect((await rowsOn(page, 2)).slice(0, -1)).toEqual(before.slice(0, (await rowsOn(page, 2)).length - 1));
  await eventually(async () => (await stored(page))[0].state.secret?.split(' ')[0]).toBe(first);
});

test('32 boards of 12 letters, with hints, survive a reload on their last turn', async () => {
  const words = await wordsOf(12, 74);
  const page = await open(words.slice(0, 32));
  await page.locator('[data-tool=hint]').press('Enter');
  await page.getByRole('button', { name: 'What does it mean?' }).press('Enter');
  await page.waitForSelector('.told');
  await eventually(async () => (await stored(page))[0].state.game.moves).toHaveLength(1);
  // All but the last of the guesses go straight to the worker, which is much quicker than typing them.
  const [saved] = await stored(page);
  let { state } = saved;
  for (const guess of words.slice(32, -1))
    state = (await app.server.post('/api/guesses', { token: state.token, guess })).body;
  await page.goto('about:blank');
  await plant(page, [{ ...saved, state }]);
  await page.goto('/#/boards/32');
  await untilRemaining(page, 2);
  await play(page, words.at(-1));
  await eventually(async () => (await stored(page))[0].state.game.remaining).toBe(1);
  await page.reload();
  await untilRemaining(page, 1);
});

test(`a first visitor can type at 32 boards within ${BOARDS_DOWNLOAD_LIMIT} gzipped bytes`, async () => {
  const page = await (await app.profile()).newPage();
  await page.addInitScript(() => {
    // Work that waits for a timer, or for the deal, is not what the keys wait for.
    const wait = setTimeout;
    window.setTimeout = (work, ms = 0) => (ms < 500 ? wait(work, ms) : 0);
  });
  await page.route('**/api/games', () => {});
  const paths = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  await page.goto('/#/boards/32');
  await page.waitForSelector('[data-key=a]');
  const files = paths
    .filter((path) => !path.startsWith('/api/'))
    .map((path) => (path === '/' ? '/index.html' : path));
  await page.keyboard.type('a');
  await eventually(() => page.locator('.typed-row').textContent()).toBe('a');
  await eventually(() => page.locator('.one-board').count()).toBe(32);
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/web${file}`)).length, 0);
  expect(bytes, String(files)).toBeLessThanOrEqual(BOARDS_DOWNLOAD_LIMIT);
});

test('the Daily Four has a card, a streak, an archive, statistics and a short result of its own', async () => {
  const page = await app.visit('/#/today', {
    settings: { deals: [{ mode: 'guess-the-word', difficulty: 'hard' }] },
  });
  await page.getByRole('link', { name: /Daily Four/ }).press('Enter');
  await page.waitForSelector('[data-tool=hint]:enabled');
  await eventually(async () => (await stored(page))[0]?.state).toBeDefined();
  const [{ slot }] = await stored(page);
  await play(page, ...(await secretIn(page, app.server, slot)).split(' '));
  await eventually(() => page.locator('.streak').textContent()).toBe('1 day in a row');
  await page.getByRole('button', { name: 'Share' }).press('Enter');
  await eventually(() => page.locator('.result').textContent()).toMatch(
    /Daily Four · No\. \d+Won in 4 of 9 turns🔵01 🔵02\n🔵03 🔵04.*#\/daily\/four\//,
  );

  await page.goto('/#/today');
  await eventually(() => page.locator('.daily-card').allTextContents()).toEqual([
    expect.stringContaining('Ready to play'),
    expect.stringContaining('Ready to play'),
    expect.stringContaining('1 day in a row'),
  ]);
  await page.goto('/#/archive');
  await page.waitForSelector('a[href^="#/daily/four"]');
  await page.goto('/#/statistics/daily-four');
  await eventually(() => page.locator('.guess-chart th').first().textContent()).toBe('4');
});

test('a device that keeps puzzles plays the Daily Four without the worker', async () => {
  const page = await app.visit('/#/today', { settings: { keepPuzzles: true } });
  await eventually(async () =>
    (await stored(page, 'dailies').catch(() => [])).some(({ boards }) => boards),
  ).toBe(true);
  await page.route('**/api/**', (route) => route.abort());
  await page.goto('/#/daily/four/2026-12-01');
  await page.waitForSelector('[data-tool=hint]:enabled');
  await play(page, ...(await stored(page, 'dailies')).find(({ boards }) => boards).secret.split(' '));
  await untilStatus(page, 'won');
});

test('statistics are by number of boards, and 32 fit a chat message', async () => {
  const words = await wordsOf(5, 32);
  const page = await open(words);
  await play(page, words[1]);
  await giveUp(page);
  await page.getByRole('button', { name: 'Share' }).press('Enter');
  const text = await page.locator('.result > :not(.spoken)').allTextContents();
  expect(text).toEqual([
    'Last Word: 32 boards · 5 letters',
    'Gave up · 1 of 32 found',
    expect.stringMatching(/^❌–– 🔵01/),
    expect.stringMatching(/#\/boards\/32$/),
  ]);
  expect([...text.join('\n')].length).toBeLessThan(280);
  await page.goto('/#/statistics');
  await eventually(() => page.getByLabel('Game', { exact: true }).inputValue()).toBe('boards-32');
});

test("a friend's two words are set in the form and played from the link", async () => {
  const page = await app.visit('/#/challenge/guess-the-word/2');
  const make = () => page.getByRole('button', { name: 'Make the link' }).press('Enter');
  await page.getByLabel('Secret word 1').fill('crane');
  await page.getByLabel('Secret word 2').fill('cat');
  await make();
  await page.getByText('must all have the same length').waitFor();
  expect(await violations(page)).toEqual([]);
  await page.getByLabel('Secret word 2').fill('those');
  await make();
  const friend = await app.visit(await page.getByLabel('Link', { exact: true }).inputValue());
  await untilRemaining(friend, 7);
  await play(friend, 'those', 'crane');
  await untilStatus(friend, 'won');
});
