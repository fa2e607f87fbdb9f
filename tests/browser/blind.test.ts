// A move is accepted only against a board that the player can see.
import { describe, expect, test } from 'vitest';
import { FIRST_DAILY } from '../../shared/series.ts';
import { eventually, useApp } from '../support/browser.ts';
import {
  cutOff,
  doubleTap,
  HANGMAN_DAILY,
  pendingOf,
  reconnect,
  untilDealt,
  WORD_DAILY,
} from '../support/hurry.ts';
import {
  dailyAnswer,
  enterWord,
  giveUp,
  openChosen,
  rowsOf,
  stored,
  untilRemaining,
  untilSaid,
  untilStatus,
} from '../support/player.ts';
import { startServer, TEST_KEYS } from '../support/server.ts';

const app = useApp();
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('Hangman takes no guess or hint before the deal, and shows no keys while it cannot be had', async () => {
  const page = await (await app.profile()).newPage();
  let deal;
  await page.route('**/api/**', (route) => {
    deal = route;
  });
  await page.goto(HANGMAN_DAILY);
  await page.waitForSelector('.keyboard');
  await page.keyboard.type('qzxjkv');
  expect(await button(page, 'Hint').isDisabled()).toBe(true);
  await eventually(() => deal).toBeDefined();
  await cutOff(page);
  await deal.abort();
  await untilSaid(page, 'needs a connection');
  expect(await page.locator('[data-key]').count()).toBe(0);
  await page.keyboard.type('qzxjkv');
  await reconnect(page);
  await untilRemaining(page, 6);
  expect(await pendingOf(page)).toEqual([]);
});

test.each([
  ['refused', (route) => route.continue(), '/#/daily/guess-the-word/2099-01-01', 'No daily is open', []],
  ['not to be had', (route) => route.abort(), WORD_DAILY, 'needs a connection', [{ guess: 'fjord' }]],
])(
  'words typed while a deal is on its way do not pile up when it is %s',
  async (_, end, path, said, left) => {
    const page = await (await app.profile()).newPage();
    const typed = {};
    const done = new Promise((resolve) => Object.assign(typed, { resolve }));
    await page.route('**/api/**', (route) => done.then(() => end(route)));
    await page.goto(path);
    await untilStatus(page, 'playing');
    for (const word of ['fjord', 'nymph', 'waltz']) await enterWord(page, word);
    typed.resolve();
    await untilSaid(page, said);
    await enterWord(page, 'vibex');
    expect(await page.locator('[data-key]').count()).toBe(0);
    await eventually(() => pendingOf(page)).toEqual(left);
  },
);

test('offline, a held key, a repeated letter and a repeated hint each wait once, and show it', async () => {
  const page = await app.visit(HANGMAN_DAILY);
  await untilRemaining(page, 6);
  await cutOff(page);
  for (let repeat = 0; repeat < 20; repeat++) await page.keyboard.down('q');
  await page.keyboard.up('q');
  await page.keyboard.type('qq');
  await button(page, 'Hint').press('Enter');
  await page.getByRole('button', { name: 'Show me a letter' }).press('Enter');
  await button(page, 'Hint').press('Enter');
  expect(await page.getByRole('button', { name: /Show me a letter.*waiting/ }).isDisabled()).toBe(true);
  expect(await page.getAttribute('[data-key="q"]', 'aria-label')).toBe('Q, waiting');
  await eventually(() => pendingOf(page)).toEqual([{ guess: 'q' }, { hint: 'letter' }]);
});

test('offline, a word waits once, and no more words than there are turns', async () => {
  const page = await app.visit(WORD_DAILY);
  await untilDealt(page);
  await cutOff(page);
  await enterWord(page, 'fjord');
  await enterWord(page, 'fjord');
  await untilSaid(page, 'still waiting');
  for (let left = 5; left > 0; left--) await page.keyboard.press('Backspace');
  const words = ['qqqqq', 'nymph', 'waltz', 'vibex'];
  for (const word of [...words, 'crane']) await enterWord(page, word);
  await eventually(() => pendingOf(page)).toEqual(['fjord', ...words].map((guess) => ({ guess })));
});

describe('the second half of a double tap does nothing', () => {
  test('on Play again', async () => {
    const page = await app.visit('/#/classic');
    await giveUp(page);
    await page.getByRole('link', { name: 'Review' }).waitFor();
    expect(await doubleTap(button(page, 'Play again'), () => untilStatus(page, 'playing'))).toBe(0);
    await untilRemaining(page, 6);
  });

  test('on the last Enter', async () => {
    const page = await openChosen(app, { mode: 'guess-the-word', secret: 'crane' });
    await page.keyboard.type('crane');
    expect(await doubleTap(page.locator('[data-key="enter"]'), () => page.waitForSelector('.ending'))).toBe(
      0,
    );
  });

  test('on what opens a sheet, and on what closes it', async () => {
    const page = await app.visit(HANGMAN_DAILY);
    await doubleTap(button(page, 'Give up'), () => page.waitForSelector('dialog'));
    const closed = () => page.waitForSelector('dialog', { state: 'detached' });
    expect(await doubleTap(button(page, 'Keep playing'), closed)).toBe(0);
  });

  test('but a key that is still there types twice', async () => {
    const page = await app.visit(WORD_DAILY);
    await doubleTap(page.locator('[data-key="l"]'), () => page.waitForSelector('.typed'));
    await eventually(() => page.locator('.typed').allTextContents()).toEqual(['l', 'l']);
  });
});

test('when new keys give a begun daily another word, it starts again with a notice and no penalty', async () => {
  const first = await startServer();
  const page = await app.visit(first.url + WORD_DAILY);
  await enterWord(page, 'soare');
  await enterWord(page, 'unlit');
  await untilRemaining(page, 3);
  await first.stop();
  const bindings = { TOKEN_KEYS: `new-${TEST_KEYS.TOKEN_KEYS}`, DAILY_KEY: `new-${TEST_KEYS.DAILY_KEY}` };
  const second = await startServer({ port: first.port, bindings });
  try {
    await enterWord(page, 'nymph');
    await page.getByText('puzzle has changed').waitFor();
    await untilRemaining(page, 5);
    expect(await rowsOf(page)).toEqual([]);
    await enterWord(page, await dailyAnswer(second, 'guess-the-word', FIRST_DAILY));
    await untilStatus(page, 'won');
    expect(await stored(page)).toHaveLength(1);
  } finally {
    await second.stop();
  }
});

test('a try that cannot fit the dashes is pointed out, and costs nothing', async () => {
  const page = await app.visit('/#/six-guesses');
  await page.getByLabel('Secret phrase').fill('Go State');
  await page.keyboard.press('Enter');
  await untilRemaining(page, 6);
  const field = page.getByLabel('Risk the whole phrase');
  for (const [text, said] of [
    ['go states', '2 + 6'],
    ['gostate', 'has 7'],
  ]) {
    await field.fill(text);
    await field.press('Enter');
    await untilSaid(page, said);
  }
  await field.fill('go state');
  await field.press('Enter');
  await untilStatus(page, 'won');
});
