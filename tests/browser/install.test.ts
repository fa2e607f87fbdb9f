import { expect, test } from 'vitest';
import { eventually, useApp, violations } from '../support/browser.ts';
import { asInstalled, lastingProfile } from '../support/installed.ts';
import { giveUp, goByToday, stored, untilStatus } from '../support/player.ts';

const app = useApp();
const IPHONE = {
  userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile Safari/604.1',
  permissions: ['clipboard-read', 'clipboard-write'],
};

/** A browser that makes its offer as soon as the page has loaded, before any later code. */
async function visitWithOffer(path, options) {
  const page = await (await app.profile(options)).newPage();
  await page.addInitScript(() => {
    window.prompts = 0;
    window.offer = Object.assign(new Event('beforeinstallprompt', { cancelable: true }), {
      prompt: async () => window.prompts++,
    });
    addEventListener('DOMContentLoaded', () => dispatchEvent(window.offer));
  });
  await page.goto(path);
  return page;
}

const installButton = (page) => page.getByRole('button', { name: 'Install', exact: true });

test('Chromium finds the app installable, and its manifest without fault', async () => {
  const page = await lastingProfile(app.server.url)();
  const devtools = await page.context().newCDPSession(page);
  const faults = async () => (await devtools.send('Page.getInstallabilityErrors')).installabilityErrors;
  await page.goto('/icon.svg');
  expect(await faults()).not.toEqual([]);
  await page.goto('/#/settings');
  expect(await faults()).toEqual([]);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  await installButton(page).waitFor();
});

test('an early offer is kept for the button in settings, and used once', async () => {
  const page = await visitWithOffer('/#/settings');
  await installButton(page).click();
  expect(await page.evaluate(() => [prompts, offer.defaultPrevented])).toEqual([1, true]);
  await page.getByRole('link', { name: 'Show me how' }).waitFor();
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await page.getByText('Last Word is installed').waitFor();
});

test('the offer comes only after a game, and a no is remembered', async () => {
  const page = await visitWithOffer('/#/classic');
  await untilStatus(page, 'playing');
  expect(await installButton(page).count()).toBe(0);
  await giveUp(page);
  await installButton(page).waitFor();
  expect(await violations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Do not offer to install again' }).press('Enter');
  await installButton(page).waitFor({ state: 'detached' });
  expect(await page.evaluate(() => document.activeElement.className)).toBe('ending');

  await page.reload();
  await page.waitForSelector('.ending');
  expect(await installButton(page).count()).toBe(0);
});

test('played in Safari and then added to the home screen, the history comes along', async () => {
  const safari = await app.visit('/#/classic', IPHONE);
  await giveUp(safari);
  await safari.getByRole('link', { name: 'Show me how' }).click();
  await safari.getByRole('button', { name: 'Copy my history' }).click();
  await safari.getByText('Copied').waitFor();
  expect(await safari.textContent('ol')).toContain('Add to Home Screen');
  const copied = await safari.evaluate(() => navigator.clipboard.readText());
  const [played] = await stored(safari);

  const installed = await (await app.profile(IPHONE)).newPage();
  await asInstalled(installed);
  await installed.goto('/');
  const offer = installed.getByRole('link', { name: 'Bring your history' });
  await offer.waitFor();
  await installed.keyboard.type('ab');
  await eventually(() => installed.locator('.row').first().getAttribute('aria-label')).toBe('A B');
  expect(await violations(installed)).toEqual([]);
  await offer.click();
  await installed.getByLabel('paste a link').fill(copied);
  await installed.keyboard.press('Enter');
  await eventually(() => stored(installed)).toContainEqual(played);
  expect(await offer.count()).toBe(0);

  // The dailies are asked for after the history has been looked at.
  await Promise.all([installed.waitForResponse('**/api/dailies*'), installed.reload()]);
  await goByToday(installed, 'classic');
  await giveUp(installed);
  await installed.waitForSelector('.ending');
  expect(await offer.count()).toBe(0);
  expect(await installed.getByText('Show me how').count()).toBe(0);
});

test.each([
  ['an iPhone with nothing to bring', IPHONE, /^Add it to the Home Screen.*Add to Home Screen”\.$/, 'ol'],
  ['any other browser', {}, /browser’s menu/, '.card'],
])('the instructions for %s suit it, in both themes', async (_, options, text, part) => {
  const page = await app.visit('/#/install', options);
  expect(await page.textContent(part)).toMatch(text);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
  }
});
