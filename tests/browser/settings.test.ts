import { expect, test } from 'vitest';
import saved from '../fixtures/settings-1.json';
import small from '../fixtures/small-values-1.json';
import { useApp } from '../support/browser.ts';
import { untilRemaining } from '../support/player.ts';

const app = useApp();

const kept = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('last-word.settings.1')));

test('settings of version 1 open whole', async () => {
  const page = await app.visit('/#/guess-the-word', { settings: saved });
  await untilRemaining(page, 8);
  expect(await page.textContent('h1')).toContain('4 letters · Hard');
  expect(await page.getAttribute('html', 'class')).toBe('high-contrast large-keys');
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Light' }).click();
  expect(await kept(page)).toEqual({ ...saved, enterOnRight: false, offersLanguage: true, theme: 'light' });
});

test('one bad setting does not cost the others', async () => {
  const page = await app.visit('/#/settings', { settings: { ...saved, layout: 'typewriter' } });
  await page.getByRole('radio', { name: 'Light' }).click();
  expect(await kept(page)).toEqual({
    ...saved,
    enterOnRight: false,
    offersLanguage: true,
    theme: 'light',
    layout: 'usual',
  });
});

test('the name last put on a link in version 1 is offered again', async () => {
  const key = 'last-word.name.1';
  const page = await (await app.profile()).newPage();
  await page.addInitScript(
    ([key, name]) => localStorage.setItem(key, JSON.stringify(name)),
    [key, small[key]],
  );
  await page.goto('/#/challenge');
  expect(await page.getByLabel('Your name').inputValue()).toBe('Ms Okafor');
});
