import { describe, expect, test } from 'vitest';
import { gameOf } from '../coach/saved-games.ts';
import MATCH from '../fixtures/match-1.json';
import { deviceAt, figures } from '../history/device.ts';
import { daily, record } from '../history/records.ts';
import { eventually, useApp, violations } from '../support/browser.ts';
import { enterWord, openChosen, untilRemaining, untilStatus } from '../support/player.ts';

const app = useApp();
const THIRD = '2026-12-03T18:00Z';
const SMALL = { width: 320, height: 568 };
const SIZES = [SMALL, { width: 568, height: 320 }, { width: 1280, height: 800 }];

const boxOf = (page, selector) => page.locator(selector).first().boundingBox();
const overflowOf = (page) =>
  page.$eval('main', (main) => main.scrollHeight - main.clientHeight + main.scrollWidth - main.clientWidth);

/** Runs in the page: notes each place where the ending's buttons are ever drawn. */
function watchButtons() {
  window.places = new Set();
  new MutationObserver(() => {
    const boxes = [...document.querySelectorAll('.ending > .buttons > .button')].map((each) =>
      each.getBoundingClientRect(),
    );
    if (boxes.length > 0) places.add(boxes.flatMap(({ x, y }) => [x, y].map(Math.round)).join());
  }).observe(document, { childList: true, subtree: true, characterData: true });
}

test.each(SIZES)(
  'at $width × $height an ending fits, and its buttons stay put as it fills',
  async (viewport) => {
    const page = await deviceAt(app, THIRD, [daily(1), daily(2), daily(3)], { viewport });
    await page.addInitScript(watchButtons);
    await page.goto('/');
    await page.getByText('A hat trick!').waitFor();
    await page.getByRole('img', { name: 'won 3 games with 2 guesses. That includes this game.' }).waitFor();
    await page.waitForSelector('.glance[aria-busy="false"]');
    await eventually(() => page.textContent('.entry')).toMatch(/^crane ./);
    expect(await page.textContent('.praise')).toBe('Brilliant! It took you just two guesses.');
    expect(await page.evaluate(() => [...places])).toHaveLength(1);
    expect(await overflowOf(page)).toBe(0);
    expect(await violations(page)).toEqual([]);
  },
);

test.each([320, 390])('at %i pixels the heading takes no more room once the game is over', async (width) => {
  const deal = { mode: 'guess-the-word', secret: 'relationship', difficulty: 'strict' };
  const page = await openChosen(app, deal, { viewport: { width, height: 568 } });
  const { height } = await boxOf(page, 'h1');
  await enterWord(page, deal.secret);
  await page.waitForSelector('.ending');
  expect((await boxOf(page, 'h1')).height).toBe(height);
  await page.getByRole('button', { name: 'How to play' }).press('Enter');
  await page.getByRole('dialog', { name: 'How to play' }).waitFor();
});

test('a game’s skill reaches the statistics and, if the player chooses, the shared result', async () => {
  const state = gameOf('crane', ['slate', { hint: 'count', count: 9 }, 'react', 'crane']);
  const page = await deviceAt(app, THIRD, [record('old', state), record('new', state)]);
  await page.goto('/#/game/new');
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByLabel('Add skill and luck').waitFor();
  expect(await page.textContent('.result')).not.toContain('Skill');
  await page.getByLabel('Add skill and luck').press('Space');
  await eventually(() => page.textContent('.result')).toMatch(/Skill \d+ · Luck \d+/);
  await page.goto('/#/statistics');
  await eventually(() => page.textContent('main')).toContain('The coach has scored 1 of these 2 games.');
  expect(await figures(page)).toMatchObject({
    'Mean guesses': '3.0, in a win',
    'Hints taken': '2, in 2 of 2 games',
  });
  expect(await page.locator('.past-games li').first().textContent()).toContain('Won, 3 guesses 1 hint');
});

describe('Hangman', () => {
  test('the figure walks free at a win', async () => {
    const page = await openChosen(app, { mode: 'classic', secret: 'cat' });
    await page.keyboard.type('zcat');
    await untilStatus(page, 'won');
    await eventually(() => page.locator('.walker').count()).toBe(1);
    expect(await page.locator('.stroke').count()).toBe(0);
  });

  test('on a desktop the picture stands beside the phrase', async () => {
    const page = await openChosen(app, { mode: 'classic', secret: 'lighthouse' }, { viewport: SIZES[2] });
    const [picture, phrase] = [await boxOf(page, '.picture'), await boxOf(page, '.phrase')];
    expect(picture.x + picture.width).toBeLessThan(phrase.x);
  });

  test('a key and a try show as waiting, and a waiting key is not struck out', async () => {
    // A daily, since a random game would carry on without the worker.
    const page = await app.visit('/#/daily/classic');
    await untilRemaining(page, 6);
    const attempt = 'Q'.repeat(await page.locator('.phrase .blank').count());
    await page.route('**/api/**', () => {});
    await page.keyboard.type('z');
    await page.getByLabel('Try the whole answer').fill(attempt);
    await page.keyboard.press('Enter');
    await page.getByText(`${attempt} is waiting for a reply.`).waitFor();
    const key = page.getByRole('button', { name: 'Z, waiting' });
    expect(await key.evaluate((button) => getComputedStyle(button).textDecorationLine)).toBe('none');
  });

  test('a long clue, long wrong tries and the answer keep clear of each other at 320 pixels', async () => {
    const secret = 'a stitch in time saves nine';
    const tries = [...'bcd'].map((letter) => letter + secret.slice(1));
    const note = { clue: 'A saying about mending. '.repeat(9).slice(0, 200) };
    const game = record('long', gameOf(secret, ['z', ...tries], { mode: 'classic', budget: 6 }), { note });
    const page = await deviceAt(app, THIRD, [game], { viewport: SMALL });
    await page.goto('/#/game/long');
    await untilRemaining(page, 2);
    let bottom = 0;
    for (const part of ['.clues p', '.tally', '.tries', '.phrase', '.status']) {
      const { y, height } = await boxOf(page, part);
      expect(y, part).toBeGreaterThanOrEqual(bottom);
      bottom = y + height;
    }
    expect(await overflowOf(page)).toBe(0);
  });
});

test.each(SIZES)('at $width × $height eight players’ names are whole', async (viewport) => {
  const players = [...'12345678'].map((number) => `Red team ${number}`);
  const page = await app.visit('/#/friends', { viewport });
  await page.evaluate(
    (json) => localStorage.setItem('last-word.match.1', json),
    JSON.stringify({ ...MATCH, players }),
  );
  await page.goto('/#/pass');
  await untilStatus(page, 'playing');
  const isCut = (all) => all.some((each) => each.scrollWidth > each.clientWidth + 1);
  expect(await page.$$eval('.scoreboard bdi', isCut)).toBe(false);
  expect(await page.$eval('.scoreboard', (list) => list.scrollHeight - list.clientHeight)).toBeLessThan(2);
  expect(await overflowOf(page)).toBe(0);
});
