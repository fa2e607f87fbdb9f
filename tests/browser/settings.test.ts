import { expect, test } from 'vitest';
import saved from '../fixtures/settings-1.json';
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
