import { describe, expect, test } from 'vitest';
import { eventually, useApp, violations } from '../support/browser.ts';
import { enterWord, giveUp, openChosen, untilRemaining, untilSaid, untilStatus } from '../support/player.ts';

const app = useApp();

const SIZES = {
  'a small phone': { viewport: { width: 320, height: 568 } },
  'a small phone with large keys': {
    viewport: { width: 320, height: 568 },
    settings: { largeKeys: true, layout: 'dvorak' },
  },
  'a phone on its side': { viewport: { width: 568, height: 320 } },
  'a phone at 200% text': { viewport: { width: 390, height: 844 }, text: '200%' },
  'a small phone at 200% text': { viewport: { width: 320, height: 568 }, text: '200%' },
  'a desktop at 200% zoom': { viewport: { width: 640, height: 400 } },
};

const TWELVES = [
  'championship',
  'architecture',
  'refrigerator',
  'conversation',
  'intelligence',
  'neighborhood',
  'relationship',
  'construction',
  'organization',
  'professional',
  'contribution',
];

/** Those of the elements that are cut off, by the window or by anything that scrolls. */
const outOfView = (page, selector) =>
  page.evaluate(
    (wanted) =>
      new Promise((resolve) => {
        const observer = new IntersectionObserver((entries) =>
          resolve(
            entries.filter((entry) => entry.intersectionRatio < 0.97).map((entry) => entry.target.outerHTML),
          ),
        );
        for (const element of document.querySelectorAll(wanted)) observer.observe(element);
      }),
    selector,
  );

describe.each(Object.entries(SIZES))('on %s', (_, { text, ...options }) => {
  async function open(deal) {
    const page = await openChosen(app, deal, options);
    if (text) await page.evaluate((size) => (document.documentElement.style.fontSize = size), text);
    return page;
  }

  async function expectRoomForHint(page) {
    const clue = await page.evaluateHandle(() => {
      const line = document.createElement('p');
      line.textContent = 'a tube that you look through, with mirrors and bits of glass that make patterns';
      return document.querySelector('.clues').appendChild(line);
    });
    await eventually(() => outOfView(page, '[data-key], .clues p')).toEqual([]);
    await clue.evaluate((line) => line.remove());
  }

  test('the current row of twelve and every key are in view, first and last, and so is a long hint', async () => {
    const page = await open({ mode: 'guess-the-word', secret: 'kaleidoscope' });
    await eventually(() => outOfView(page, '[data-key], [data-look=current]')).toEqual([]);
    await expectRoomForHint(page);
    for (const word of TWELVES) await enterWord(page, word);
    await untilRemaining(page, 1);
    await eventually(() => outOfView(page, '[data-key], [data-look=current]')).toEqual([]);
  });

  test('in Hangman a long hint leaves every key in view', async () => {
    await expectRoomForHint(await open({ mode: 'classic', secret: 'kaleidoscope' }));
  });

  test('a past daily’s heading is whole, down to its difficulty', async () => {
    const settings = { ...options.settings, deals: [{ mode: 'guess-the-word', difficulty: 'strict' }] };
    const page = await app.visit('/#/daily/guess-the-word/2026-12-01', { ...options, settings });
    if (text) await page.evaluate((size) => (document.documentElement.style.fontSize = size), text);
    await eventually(() => page.textContent('h1')).toMatch(/^Daily Word: No\. 1 · .*Strict$/);
    expect(await page.locator('h1 small').evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
    expect(await outOfView(page, 'h1, .game-head button, .masthead a, [data-key]')).toEqual([]);
  });

  test('a long phrase, the tally and every key are in view', async () => {
    const page = await open({
      mode: 'classic',
      secret: 'A journey of a thousand miles begins with a single step, or so they like to say',
    });
    await page.keyboard.type('zqx');
    await untilRemaining(page, 3);
    await eventually(() => outOfView(page, '[data-key], .phrase b, .left, .misses li')).toEqual([]);
  });
});

describe.each([
  ['light', false],
  ['dark', false],
  ['light', true],
  ['dark', true],
])('axe finds nothing in the %s theme (high contrast: %s)', (theme, highContrast) => {
  const options = { settings: { theme, highContrast }, viewport: { width: 320, height: 568 } };

  test.each([
    ['guess-the-word', 'react'],
    ['classic', 'ez'],
    ['pioneers', 'ez'],
  ])('in %s, its sheets and its ending', async (mode, typed) => {
    const page = await openChosen(app, { mode, secret: 'crane' }, options);
    expect(await violations(page)).toEqual([]);
    await enterWord(page, typed);
    await untilRemaining(page, mode === 'guess-the-word' ? 4 : 5);
    expect(await violations(page)).toEqual([]);
    for (const name of mode === 'pioneers' ? [] : ['Options', 'How to play', 'Hint', 'Recap', 'Give up']) {
      await page.getByRole('button', { name }).click();
      await page.waitForSelector('dialog[open]');
      expect(await violations(page)).toEqual([]);
      await page.keyboard.press('Escape');
    }
    await giveUp(page);
    await page.waitForSelector('.ending');
    expect(await violations(page)).toEqual([]);
  });

  test('in the settings, the form for a phrase and a wrong address', async () => {
    const page = await (await app.profile(options)).newPage();
    for (const [path, ready] of [
      ['settings', 'input[type=checkbox]'],
      ['six-guesses', 'input[type=password]'],
      ['nowhere', '.dead-end'],
    ]) {
      await page.goto(`/#/${path}`);
      await page.waitForSelector(ready, { state: 'attached' });
      expect(await violations(page), path).toEqual([]);
    }
  });
});

test('on a desktop the ending stands beside the board', async () => {
  const viewport = { width: 1280, height: 800 };
  const page = await openChosen(app, { mode: 'guess-the-word', secret: 'crane' }, { viewport });
  await enterWord(page, 'crane');
  const ending = await page.locator('.ending').boundingBox();
  const row = await page.locator('.stage .row').first().boundingBox();
  expect(ending.x).toBeGreaterThan(row.x + row.width);
});

describe('a screen reader', () => {
  test('hears each reply once, in a sentence', async () => {
    const page = await openChosen(app, { mode: 'guess-the-word', secret: 'cat' });
    await page.evaluate(() => {
      window.heard = [];
      for (const region of document.querySelectorAll('[role=status], [role=alert], [aria-live]')) {
        new MutationObserver(() => heard.push(region.textContent)).observe(region, {
          childList: true,
          subtree: true,
          characterData: true,
        });
      }
    });
    await enterWord(page, 'ate');
    await untilSaid(page, '2 turns left');
    await enterWord(page, 'cat');
    await untilStatus(page, 'won');
    await page.waitForSelector('.ending');
    expect(await page.evaluate(() => heard)).toEqual([
      'ate: A elsewhere in the word, T elsewhere in the word, E not in the word. 2 turns left.',
      'Congratulations, you won! Your score is 1',
    ]);
  });

  test('is given what is known so far, on demand', async () => {
    const page = await openChosen(app, { mode: 'guess-the-word', secret: 'crane' });
    await enterWord(page, 'react');
    await untilRemaining(page, 4);
    await page.getByRole('button', { name: 'Recap' }).click();
    await eventually(() => page.locator(':focus').innerText()).toMatch(
      /So far\s+__A__\s+blank, blank, A, blank, blank\s+In the word\s+C, not at 4; E, not at 2; R, not at 1\s+Not in the word\s+T\n/,
    );
  });
});
