import { expect, test } from 'vitest';
import { GIVE_UP, gameOf, saveFinished } from '../coach/saved-games.ts';
import { eventually, untilInstalled, useApp, violations } from '../support/browser.ts';
import { enterWord, secretIn, stored, untilRemaining, untilStatus } from '../support/player.ts';

const app = useApp();

const untilStage = (page, stage) => page.waitForSelector(`[data-review="${stage}"]`);

async function openReview(game, options) {
  const page = await app.visit('/', options);
  await page.goto(await saveFinished(page, game));
  await page.waitForSelector('[data-race]');
  return page;
}

test('the ending has the scores and keeps them, and leads to a review', async () => {
  const page = await app.visit('/#/guess-the-word');
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  const secret = await secretIn(page, app.server, 'guess-the-word');
  await enterWord(page, 'pzazz');
  await untilRemaining(page, 4);
  expect(workers).toHaveLength(0);
  await enterWord(page, secret);
  await untilStatus(page, 'won');
  const scores = async () => (await stored(page)).find(({ finished }) => finished)?.scores;
  await eventually(scores).toBeDefined();
  const { skill } = await scores();
  expect(await page.locator('[data-glance="skill"] b').textContent()).toBe(String(skill));

  await page.getByRole('link', { name: 'Review' }).click();
  await untilStage(page, 'ready');
  expect(await page.locator('.outcome').textContent()).toBe(
    `You found ${secret.toUpperCase()} in 2 guesses.`,
  );
  const [first, second] = await page.locator('.turn').all();
  expect(await first.locator('.remark').textContent()).toMatch(
    /would have played [A-Z]{5}\. On average, its .* your PZAZZ leaves \d+ words\.$/,
  );
  await second.locator('summary').click();
  await second.getByRole('listitem').first().waitFor();
  const words = await second.getByRole('listitem').allTextContents();
  expect(words).toContain(secret);
  expect((await page.locator('.funnel td').allTextContents()).slice(1)).toEqual([
    words.length.toLocaleString('en'),
    'Found',
  ]);
  expect(await page.locator('.summary [data-score="skill"] b').textContent()).toBe(String(skill));
  await page.waitForSelector('[data-race]');
  expect(await page.locator('.versus-side').last().locator('.row').count()).toBeGreaterThan(0);
  expect(workers).toHaveLength(2);
  await eventually(() => page.workers()).toEqual([]);

  await page.getByRole('link', { name: 'Back to the game' }).click();
  await untilStatus(page, 'won');
});

test('a hint has its own step in the chart, and the review keeps its scores', async () => {
  const hint = { hint: 'letter', letter: 'n', position: 1 };
  const page = await openReview(gameOf('night', ['crane', hint, 'night']));
  await eventually(() => page.locator('.funnel th').allTextContents()).toEqual([
    'Start',
    'CRANE',
    'Letter hint',
    'NIGHT',
  ]);
  await eventually(async () => (await stored(page)).find(({ finished }) => finished).scores).toEqual({
    skill: expect.any(Number),
    luck: expect.any(Number),
  });
});

test('it works offline, at a length never played', async () => {
  const page = await app.visit('/', { serviceWorkers: 'allow' });
  const address = await saveFinished(page, gameOf('strawberry', ['background', 'strawberry']));
  await untilInstalled(page);
  await page.context().setOffline(true);
  await page.goto(address);
  await page.reload();
  await untilStage(page, 'ready');
  await eventually(() => page.locator('.turn').count()).toBe(2);
});

test('slow work shows progress and can be stopped, and a failure can be tried again', async () => {
  const page = await app.visit('/');
  const address = await saveFinished(page, gameOf('whisper', ['cottage', 'village', 'whisper']));
  let answer = () => {};
  await page.context().route('**/answers-7*', (request) => answer(request));
  await page.goto(address);
  await eventually(() => page.getByRole('progressbar').getAttribute('max')).toBe('3');
  expect(await violations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Stop' }).click();
  await untilStage(page, 'stopped');
  await eventually(() => page.workers()).toEqual([]);

  answer = (request) => request.abort();
  await page.getByRole('button', { name: 'Try again' }).press('Enter');
  await untilStage(page, 'failed');
  answer = (request) => request.continue();
  await page.getByRole('button', { name: 'Try again' }).press('Enter');
  await untilStage(page, 'ready');
});

test('a game in progress is not reviewed, and an unknown one is not found', async () => {
  const page = await app.visit('/#/classic');
  await secretIn(page, app.server, 'classic');
  const [{ id }] = await stored(page);
  await page.goto(`/#/review/${id}`);
  await page.getByText('The coach waits until the game is over.').waitFor();
  expect(await page.locator('[data-review]').count()).toBe(0);
  await page.goto('/#/review/nothing');
  await page.getByText('This game is not on this device').waitFor();
});

const LETTER = { hint: 'letter', letter: 'r', position: 1 };
const LONG = `<b>${'pneumonoultramicroscopic'.repeat(3)}</b>`;

test.each([
  ['twelve letters', 'Letter hint', gameOf('relationship', [LETTER, 'championship', 'relationship'])],
  [
    'a secret in no list',
    'on your own',
    gameOf('zzgzz', ['fight', 'zigzz', 'zzgzz'], { source: 'chosen', anyLetters: true }),
  ],
  ['the evil opponent', 'luck played no part', gameOf('fuzzy', ['slate', GIVE_UP], { evil: true })],
  ['giving up at once', 'still fitted at the end', gameOf('cat', [GIVE_UP])],
  [
    'a friend’s phrase',
    'fitted the blanks',
    gameOf('Go State', ['t', 'z', 'go skate'], { mode: 'six-guesses', source: 'chosen' }),
  ],
  ['markup from an own list', '<B>PNEUMONO', gameOf(LONG, ['o', LONG], { mode: 'classic', source: 'list' })],
])('%s: the review fits a small screen and passes axe', async (_, text, game) => {
  const page = await openReview(game, { viewport: { width: 320, height: 568 } });
  expect(await page.locator('main').textContent()).toContain(text);
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  expect(await violations(page)).toEqual([]);
});

test('the dark theme passes axe, with a list of words open', async () => {
  const game = gameOf('whisper', [...'eaisrhwp'], { mode: 'classic', category: 'starter', budget: 6 });
  const page = await openReview(game, { colorScheme: 'dark' });
  await page.locator('summary').first().click();
  await page.locator('.fitting li').first().waitFor();
  expect(await violations(page)).toEqual([]);
});
