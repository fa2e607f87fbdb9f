import { describe, expect, test } from 'vitest';
import { eventually, useApp } from '../support/browser.ts';
import { expectSound, makeLink, press, untilShown } from '../support/friends.ts';
import { saveList } from '../support/lists.ts';
import {
  giveUp,
  rowsOf,
  secretIn,
  stored,
  untilRemaining,
  untilSaid,
  untilStatus,
} from '../support/player.ts';

const app = useApp();

async function challenge(language, mode, secret, rules = {}) {
  const { link } = (await app.server.post('/api/links', { language, mode, entries: [{ secret }], ...rules }))
    .body;
  const page = await app.visit(`/#/c/${link}`);
  await untilStatus(page, 'playing');
  return page;
}

const ALT = 1;
const CONTROL = 2;

/** Playwright's own keyboard is American, and sends no key event for any other letter. */
async function strike(page, keys, modifiers = 0) {
  const session = await page.context().newCDPSession(page);
  for (const key of keys) {
    for (const type of ['rawKeyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', { type, key, modifiers });
  }
}

const maskOf = async (page) =>
  (await page.locator('.phrase b').allTextContents()).map((letter) => letter || '_').join('');

describe('a challenge', () => {
  test.each([
    ['es', 'año', 'nñ', 5, '_Ñ_'],
    ['fr', 'sœur', 'oe', 6, '_OE__'],
    ['ru', 'мой', 'ий', 5, '__Й'],
    ['tr', 'ılık', 'iI', 5, 'I_I_'],
  ])('at Hangman in %s: %s, after %s', async (language, secret, keys, lives, mask) => {
    const page = await challenge(language, 'classic', secret);
    await strike(page, keys);
    await eventually(() => maskOf(page)).toBe(mask);
    await untilRemaining(page, lives);
    expect(await page.locator('.phrase span').getAttribute('lang')).toBe(language);
  });

  test.each([
    ['es', 'árbol', 'arbol', 'ARBOL'],
    ['de', 'Straße', 'strasse', 'STRASSE'],
    ['de', 'Straße', 'straße', 'STRASSE'],
    ['el', 'οδός', 'ΟΔΟΣ', 'ΟΔΟΣ'],
    ['tr', 'ilık', 'ilık', 'İLIK'],
  ])('in %s: %s is won by %s, and ends in its true spelling', async (language, secret, keys, tiles) => {
    const page = await challenge(language, 'guess-the-word', secret);
    await strike(page, [...keys, 'Enter']);
    await untilStatus(page, 'won');
    expect((await page.locator('.row.solved').innerText()).replace(/[\s$]/g, '')).toBe(tiles);
    expect(await page.locator(`[lang="${language}"] > dfn`).textContent()).toBe(secret);
  });

  test('in German tells o from ö, and names its language', async () => {
    const page = await challenge('de', 'guess-the-word', 'schön');
    await strike(page, [...'schon', 'Enter']);
    await eventually(() => rowsOf(page)).toEqual(['s$c$h$on$']);
    expect(await page.locator('h1').textContent()).toContain('Deutsch');
    await press(page, 'Recap');
    await untilShown(page, 'A, Ä, B, D');
  });

  test('in Polish is typed with AltGr', async () => {
    const page = await challenge('pl', 'classic', 'żółw');
    await strike(page, 'żółw', CONTROL | ALT);
    await eventually(() => maskOf(page)).toBe('ŻÓŁ_');
  });

  test('in French is typed with a dead key', async () => {
    const page = await challenge('fr', 'guess-the-word', 'fête');
    await strike(page, ['f', 'Dead', 'ê', 't', 'e', 'Enter']);
    await untilStatus(page, 'won');
  });

  test('in Turkish is refused in Turkish capitals, by the worker too', async () => {
    const page = await challenge('tr', 'guess-the-word', 'iyi', { difficulty: 'hard' });
    const refusal = { code: 'must-stay', message: 'Unused.', parameters: { letter: 'i', position: 1 } };
    await page.route('**/api/guesses', (route) => route.fulfill({ status: 422, json: { error: refusal } }));
    await strike(page, [...'ası', 'Enter']);
    await untilSaid(page, 'Letter 1 must be İ.');
  });

  test('in a language without words has no coach, and says so', async () => {
    const page = await challenge('ru', 'classic', 'мой');
    await giveUp(page);
    await page.getByRole('button', { name: 'Share' }).waitFor();
    expect(await page.getByRole('link', { name: 'Review' }).count()).toBe(0);
    await eventually(async () => (await stored(page))[0].finished).toBeDefined();
    await page.goto(`/#/review/${(await stored(page))[0].id}`);
    await untilShown(page, 'knows no words in this language');
  });

  test('with a letter that English lacks offers the language that has it', async () => {
    const page = await app.visit('/#/challenge');
    await page.getByLabel('Secret word').fill('привет');
    await press(page, 'Make the link');
    await untilShown(page, 'No key can reach “п”.');
    await page.getByRole('button', { name: 'Switch to Русский' }).press('Enter');
    await page.goto(await makeLink(page));
    await page.locator('[data-key="п"]').waitFor();
  });
});

test.each([
  ['pl', 'żółty'],
  ['ru', 'школа'],
  ['de', 'schön'],
  ['el', 'θάλασσα'],
])(
  'every key of %s is on the smallest screen in both games, upright and on its side',
  async (language, secret) => {
    for (const mode of ['guess-the-word', 'classic']) {
      const page = await challenge(language, mode, secret);
      await strike(page, mode === 'classic' ? secret.slice(0, 2) : [...secret.slice(1), secret[0], 'Enter']);
      for (const [width, height] of [
        [320, 568],
        [568, 320],
      ]) {
        await page.setViewportSize({ width, height });
        const outside = await page.locator('.keyboard button').evaluateAll(
          (keys) =>
            keys.filter((key) => {
              const { left, right, bottom } = key.getBoundingClientRect();
              return left < 0 || right > innerWidth || bottom > innerHeight;
            }).length,
        );
        expect(outside, `${mode} at ${width} × ${height}`).toBe(0);
      }
    }
  },
);

test('a Spanish daily has its own streak, statistics and archive', async () => {
  const page = await app.visit('/#/today');
  await page.getByLabel('Words to guess').selectOption('es');
  await page.getByRole('heading', { name: 'Daily Word · Español' }).waitFor();
  await expectSound(page);
  await page.goto('/#/');
  await eventually(async () => (await stored(page)).length).toBe(1);
  const [{ slot }] = await stored(page);
  expect(slot).toContain('guess-the-word-es');
  await strike(page, [...(await secretIn(page, app.server, slot)), 'Enter']);
  await page.getByRole('link', { name: 'Daily Hangman · Español' }).waitFor();
  await page.getByRole('link', { name: '1 day in a row' }).press('Enter');
  expect(await page.getByLabel('Game', { exact: true }).inputValue()).toBe('daily-guess-the-word-es');

  await page.goto('/#/archive');
  const won = page.locator('.day[data-outcome="won"]');
  await eventually(() => won.count()).toBe(1);
  await page.getByLabel('Words to guess').selectOption('en');
  await eventually(() => won.count()).toBe(0);

  await page.goto('/#/today');
  await eventually(() => page.locator('.daily-card h3').allTextContents()).toEqual([
    'Daily Word',
    'Daily Hangman',
    'Daily Four',
    'Daily Word · Español',
  ]);
  await eventually(() => page.locator('.daily-card b').allTextContents()).toEqual(['1 day in a row']);
});

test('dailies are kept for the words’ language, and for those kept before', async () => {
  const page = await app.visit('/#/today', { settings: { words: 'fr', keepPuzzles: true } });
  const languages = async () =>
    [...new Set((await stored(page, 'dailies')).map(({ language }) => language))].sort();
  await page.locator('.daily-card').first().waitFor();
  await eventually(languages).toEqual(['fr']);
  await page.getByLabel('Words to guess').selectOption('de');
  await eventually(languages).toEqual(['de', 'fr']);
});

test('a random game offers its language’s categories', async () => {
  const page = await app.visit('/#/classic', { settings: { words: 'es' } });
  await untilStatus(page, 'playing');
  await press(page, 'Options');
  await page.getByRole('radio', { name: 'Animales' }).check();
  await eventually(() => page.locator('h1').textContent()).toContain('Animales · Español');
});

test('a Russian list is played on a Russian keyboard', async () => {
  const page = await app.visit('/#/lists');
  const id = await saveList(page, 'ёлка');
  await page.goto(`/#/lists/${id}/classic`);
  await untilStatus(page, 'playing');
  for (const key of 'елка') await page.locator(`[data-key="${key}"]`).click();
  await untilStatus(page, 'won');
  expect(await page.locator('dfn').textContent()).toBe('ёлка');
});
