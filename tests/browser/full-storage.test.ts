import { expect, test } from 'vitest';
import { useApp } from '../support/browser.ts';
import { makeLink } from '../support/friends.ts';
import { fillStorage, makeRoom } from '../support/hurry.ts';
import { stored } from '../support/player.ts';

const app = useApp();

test('a link that was made with storage full is listed, and saved once there is room', async () => {
  const page = await app.visit('/#/challenge');
  await page.locator('main input:is([type="text"], [type="password"])').first().fill('crane');
  await fillStorage(page);
  const link = await makeLink(page);
  await page.getByText('could not keep it').waitFor();
  await page.evaluate("location.hash = '/friends'");
  await page.waitForSelector('.kept-links li');

  await makeRoom(page);
  await page.goBack();
  await page.waitForSelector('.help a[href="#/friends"]');
  expect(await page.getByText('could not keep it').count()).toBe(0);
  expect(link).toContain((await stored(page, 'madeLinks'))[0].link);
});
