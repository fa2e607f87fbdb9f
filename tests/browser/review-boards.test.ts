import { expect, test } from 'vitest';
import { ownAnswers } from '../../bench/solver-lists.ts';
import { GIVE_UP, gameOf, saveFinished } from '../coach/saved-games.ts';
import { eventually, useApp, violations } from '../support/browser.ts';
import { stored } from '../support/player.ts';

const app = useApp();

const SMALL = { width: 320, height: 568 };

const boardsGame = (secrets, moves, rules = {}) =>
  gameOf(secrets.join(' '), moves, { boards: secrets.length, budget: secrets.length + 5, ...rules });

const spread = (length, count) =>
  ownAnswers(length)
    .filter((_, index) => index % 11 === 5)
    .slice(0, count);

async function openReview(game, options) {
  const page = await app.visit('/', options);
  await page.goto(await saveFinished(page, game));
  await page.waitForSelector('[data-race]');
  return page;
}

test('each guess is judged on all the boards, a hint has its own step, and the scores are kept', async () => {
  const hint = { hint: 'letter', letter: 'n', position: 1, board: 2 };
  const page = await openReview(boardsGame(['crane', 'night'], ['fuzzy', hint, 'night', 'crane']));
  expect(await page.locator('.outcome').textContent()).toBe('You solved both boards in 3 guesses.');
  expect(await page.locator('.hint-step h3').textContent()).toBe('Letter hint · Board 2');
  await eventually(() => page.locator('.funnel th').allTextContents()).toEqual([
    'Start',
    'FUZZY',
    'Letter hint',
    'NIGHT',
    'CRANE',
  ]);
  const first = page.locator('.turn').first();
  expect(await first.locator('.remark').textContent()).toMatch(
    /would have played [A-Z]{5}\. On average, .* your FUZZY leaves [\d,]+\.$/,
  );
  await first.getByText('Board by board').click();
  await eventually(() => first.locator('.row').count()).toBe(2);

  const skill = Number(await page.locator('.summary [data-score="skill"] b').textContent());
  await eventually(async () => (await stored(page)).find(({ finished }) => finished).scores).toEqual({
    skill,
    luck: expect.any(Number),
  });
});

test('the ending of several boards has the scores', async () => {
  const page = await app.visit('/');
  const address = await saveFinished(page, boardsGame(['crane', 'night'], ['slate', 'night', 'crane']));
  await page.goto(address.replace('review', 'game'));
  await eventually(() => page.locator('[data-glance="skill"] b').textContent()).toMatch(/^\d+$/);
});

test.each(['light', 'dark'])(
  '32 boards fit a small screen and pass axe, with sure words folded: %s',
  async (colorScheme) => {
    const secrets = spread(5, 32);
    const page = await openReview(boardsGame(secrets, ['slate', 'round', ...secrets]), {
      viewport: SMALL,
      colorScheme,
    });
    await eventually(() => page.locator('.turn').count()).toBe(34);
    expect(await page.locator('.remark').count()).toBeLessThan(12);
    const last = page.locator('.turn').last();
    await last.locator('summary').press('Enter');
    await last.getByText('was the only word left for board 32').waitFor();
    await page.getByText('Board by board').first().click();
    await eventually(() => page.locator('.changes .row').count()).toBe(32);
    expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
    expect(await violations(page)).toEqual([]);
  },
);

test.each([
  ['twelve letters', 'You solved 1 of 4 boards.', boardsGame(spread(12, 4), [spread(12, 1)[0], GIVE_UP])],
  [
    'a win out of reach',
    'a win was out of reach',
    boardsGame(['crane', 'night'], ['fuzzy', 'mummy', 'night'], { budget: 3 }),
  ],
  [
    'a secret in no list',
    'not on the coach’s list',
    boardsGame(['zzgzz', 'night'], ['zigzz', 'night', 'zzgzz'], { source: 'chosen', anyLetters: true }),
  ],
  ['giving up at once', 'Nothing to judge', boardsGame(['crane', 'night'], [GIVE_UP])],
])('%s: the review fits a small screen and passes axe', async (_, text, game) => {
  const page = await openReview(game, { viewport: SMALL });
  expect(await page.locator('main').textContent()).toContain(text);
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  expect(await violations(page)).toEqual([]);
});
