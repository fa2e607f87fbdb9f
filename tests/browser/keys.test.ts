import { expect, test } from 'vitest';
import { eventually, useApp } from '../support/browser.ts';
import { untilRemaining } from '../support/player.ts';

const app = useApp();

test('keys follow a change of the words’ language, and a tap on one takes no focus', async () => {
  const page = await app.visit('/#/classic');
  await untilRemaining(page, 6);
  const languages = () =>
    page.$$eval('.keyboard button', (keys) => [...new Set(keys.map((key) => key.closest('[lang]').lang))]);
  expect(await languages()).toEqual(['en']);
  const other = await page.context().newPage();
  await other.goto('/#/archive');
  await other.evaluate(() => localStorage.setItem('last-word.settings.1', JSON.stringify({ words: 'es' })));
  await page.waitForSelector('[data-key="ñ"]:enabled');
  await eventually(languages).toEqual(['es']);

  await page.click('[data-key="ñ"]');
  await page.waitForSelector('[data-key="ñ"][data-mark]');
  expect(await page.locator('.keyboard :focus').count()).toBe(0);
});
