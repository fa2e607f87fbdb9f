import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { localDate } from '../../shared/calendar.ts';
import { ENGLISH } from '../../shared/game/language.ts';
import { FIRST_DAILY } from '../../shared/series.ts';
import { eventually, untilInstalled, useApp } from '../support/browser.ts';
import {
  dailyAnswer,
  enterWord,
  secretIn,
  stored,
  untilRemaining,
  untilSaid,
  untilStatus,
} from '../support/player.ts';
import { startServer } from '../support/server.ts';

const app = useApp();
const SPARE_WORDS = ['crane', 'moist', 'plumb', 'fjord', 'waltz', 'glyph'];

async function playWord(page, secret, outcome) {
  const words = outcome === 'won' ? [secret] : SPARE_WORDS.filter((word) => word !== secret).slice(0, 5);
  for (const word of words) await enterWord(page, word);
  await untilStatus(page, outcome);
  const lost = `Your word was ${secret.toUpperCase()} and your score is 0`;
  await untilSaid(page, outcome === 'won' ? 'Congratulations, you won! Your score is 1' : lost);
}

async function playHangman(page, secret, outcome) {
  const letters = [...ENGLISH.letters].filter(
    (letter) => ENGLISH.lettersOf(secret).includes(letter) === (outcome === 'won'),
  );
  await page.keyboard.type(letters.join(''));
  await untilStatus(page, outcome);
  await untilSaid(page, outcome === 'won' ? 'Congratulations, you won!' : 'was: ');
}

/** Opens a mode from Today, plays it to the outcome, and checks the ending. */
async function playMode(page, server, mode, outcome) {
  await page.evaluate(() => (location.hash = '/today'));
  await page.locator(`.today-groups a[href="#/${mode}"]`).press('Enter');
  if (mode === 'six-guesses') {
    await page.getByLabel('Secret phrase').fill('Go State');
    await page.keyboard.press('Enter');
  }
  await page.waitForSelector(`[data-mode="${mode}"][data-status="playing"]`);
  const secret = await secretIn(page, server, mode);
  await (mode === 'guess-the-word' ? playWord : playHangman)(page, secret, outcome);
  await eventually(() => page.textContent('dfn')).toBe(secret);
  if (mode !== 'six-guesses')
    await eventually(async () => (await page.textContent('.entry')).length).toBeGreaterThan(
      secret.length + 4,
    );
}

const GAMES = ['guess-the-word', 'classic', 'pioneers', 'lives', 'six-guesses'].flatMap((mode) => [
  [mode, 'won'],
  [mode, 'lost'],
]);

describe('online', () => {
  test.each(GAMES)('%s is %s', async (mode, outcome) => {
    const page = await app.visit('/#/settings');
    const guesses = [];
    page.on('request', (request) => request.url().endsWith('/api/guesses') && guesses.push(request.method()));
    await playMode(page, app.server, mode, outcome);
    // A phrase typed on this device never leaves it.
    expect(new Set(guesses)).toEqual(new Set(mode === 'six-guesses' ? [] : ['POST']));
  });

  test('the front page is today’s Guess the Word', async () => {
    const page = await app.visit('/');
    await untilRemaining(page, 5);
    await playWord(page, await dailyAnswer(app.server, 'guess-the-word', localDate(new Date())), 'won');
  });

  test('the Hangman daily shows its category, and stays finished after a reload', async () => {
    const page = await app.visit(`/#/daily/classic/${FIRST_DAILY}`);
    await untilRemaining(page, 6);
    expect(await page.textContent('h1')).toMatch(/No\. 1 · \w+/);
    await playHangman(page, await dailyAnswer(app.server, 'classic', FIRST_DAILY), 'won');
    await page.reload();
    await untilStatus(page, 'won');
  });

  test('a daily that is not open says so', async () => {
    await untilSaid(await app.visit('/#/daily/guess-the-word/2999-01-01'), 'No daily is open for 2999-01-01');
  });
});

describe('with the server stopped after one visit', () => {
  let context;
  beforeAll(async () => {
    const server = await startServer();
    context = await app.browser.newContext({ baseURL: server.url, reducedMotion: 'reduce' });
    const page = await context.newPage();
    await page.goto('/');
    await untilInstalled(page);
    await page.close();
    await server.stop();
  });
  afterAll(() => context.close());

  test.each(GAMES)('%s is %s', async (mode, outcome) => {
    const page = await context.newPage();
    await page.goto('/');
    await playMode(page, undefined, mode, outcome);
    await eventually(async () => (await stored(page)).some(({ slot }) => slot === mode)).toBe(false);
    await page.close();
  });
});
