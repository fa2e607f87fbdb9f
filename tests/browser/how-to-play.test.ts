import { expect, test } from 'vitest';
import { eventually, useApp, violations } from '../support/browser.ts';
import { enterWord, openChosen, untilRemaining, untilSaid } from '../support/player.ts';

const app = useApp();

async function openLesson(page) {
  await page.getByRole('button', { name: 'How to play' }).click();
  await page.waitForSelector('dialog[open]');
  return page.getByRole('dialog');
}

test('the worked example shows every mark, a known letter and the blank key', async () => {
  const page = await app.visit('/');
  const lesson = await openLesson(page);
  expect(await lesson.textContent()).toMatch(
    /C is in the right place.*R is in the word, but elsewhere.*O is not in the word.*_ key/,
  );
  await eventually(() => lesson.locator('[data-known=c]').count()).toBe(1);
  await eventually(() => lesson.locator('[data-blank]').count()).toBe(2);
  expect(await violations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Got it' }).click();
  await page.keyboard.type('ab');
  await eventually(() => page.textContent('.stage [data-look=current]')).toBe('ab');
});

test.each([
  ['classic', /P is right.*6 lives left.*S is a miss.*5 lives left.*You win/],
  ['pioneers', /O is right.*6 lives left.*T is a miss.*5 lives left/],
  ['lives', /T is right.*5 lives left.*S is a miss.*4 lives left/],
  ['six-guesses', /O is right.*5 guesses left.*T is a miss.*4 guesses left.*You win/],
])('%s has an example by its own rules', async (mode, steps) => {
  const page = await app.visit(`/#/${mode}`);
  if (mode === 'six-guesses') {
    await page.getByLabel('Secret phrase').fill('Go State');
    await page.keyboard.press('Enter');
  }
  expect(await (await openLesson(page)).textContent()).toMatch(steps);
  expect(await violations(page)).toEqual([]);
});

test('the legend outlasts a refusal, a row without signs and the first marks, and moves nothing', async () => {
  const page = await openChosen(app, { mode: 'guess-the-word', secret: 'crane' });
  const legend = page.locator('.legend');
  const stage = await page.locator('.stage').boundingBox();
  await enterWord(page, 'mois');
  await page.waitForSelector('[data-tone=refusal]');
  expect(await legend.isVisible()).toBe(true);
  await enterWord(page, 't');
  await untilRemaining(page, 4);
  await enterWord(page, 'react');
  await untilRemaining(page, 3);
  expect(await legend.isVisible()).toBe(true);
  await enterWord(page, 'brace');
  await untilRemaining(page, 2);
  expect(await legend.isVisible()).toBe(false);
  expect(await page.locator('.stage').boundingBox()).toEqual(stage);
});

test('a letter hint shows on the keys and in Recap, where each hint has its own line', async () => {
  const page = await openChosen(app, { mode: 'guess-the-word', secret: 'crane' });
  for (const [name, reply] of [
    ['How many', 'fit'],
    ['What does', 'bird'],
    ['Show me', 'Letter'],
  ]) {
    await page.getByRole('button', { name: 'Hint' }).press('Enter');
    await page.getByRole('button', { name }).press('Enter');
    await untilSaid(page, reply);
  }
  const letter = (await page.getAttribute('[data-key][data-mark=correct]', 'data-key')).toUpperCase();
  await page.getByRole('button', { name: 'Recap' }).press('Enter');
  const factsOf = (name) => page.locator('.recap dl div', { hasText: name }).locator('dd');
  expect(await factsOf('Not tried yet').textContent()).not.toContain(letter);
  expect(await factsOf(/^In the word/).textContent()).toContain(`${letter}, at`);
  await eventually(() => factsOf('Hints').count()).toBe(3);
});
