// A teacher's week, with nothing planted but her list.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { paste } from '../class/pupils.ts';
import { importFile } from '../history/device.ts';
import { eventually, useApp } from '../support/browser.ts';
import { join, makeLink, openRoundOf, pick, play, press, proveWith, untilShown } from '../support/friends.ts';

const app = useApp();
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const rowsOf = async (page) =>
  (await page.locator('[data-pupil]').allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim());

async function copyFromSheet(page, opener) {
  await press(page, opener);
  await page.getByRole('dialog').getByRole('button', { name: 'Copy' }).click();
  await untilShown(page, 'Copied');
  await page.keyboard.press('Escape');
  return page.evaluate(() => navigator.clipboard.readText());
}

async function exported(page) {
  await page.goto('/#/backup');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save a file')]);
  return download.path();
}

test('a round is set, played by three on a laptop, collected on two devices, merged and practised', async () => {
  const teacher = await app.visit('about:blank');
  await openRoundOf(teacher, 'Week 2', ['cat', 'dog']);
  const link = await makeLink(teacher);
  const results = `/#/class/${teacher.url().split('/').at(-1)}`;

  const laptop = await app.visit(link, CLIPBOARD);
  await join(laptop, 'Sam');
  await play(laptop, 'zcat', 'won');
  expect((await copyFromSheet(laptop, 'Share')).split('\n').at(-1)).toBe(link);
  await press(laptop, 'Summary');
  const half = await copyFromSheet(laptop, 'Hand in');
  await press(laptop, 'Carry on');
  await play(laptop, 'zqxjkv', 'lost');
  await press(laptop, 'See the summary');
  const whole = await copyFromSheet(laptop, 'Hand in');
  const others = [];
  for (const name of ['Sam', 'Ada']) {
    await press(laptop, 'Next player');
    await join(laptop, name);
    await play(laptop, 'cat', 'won');
    await press(laptop, 'Next puzzle');
    await play(laptop, 'zdog', 'won');
    await press(laptop, 'See the summary');
    others.push(await copyFromSheet(laptop, 'Hand in'));
  }

  await teacher.goto(results);
  await paste(teacher, `${half} ${others[0]}`);
  await untilShown(teacher, 'Added 2 pupils');
  const atSchool = await exported(teacher);
  const home = await app.visit('about:blank');
  await importFile(home, atSchool);
  await home.goto(results);
  await paste(home, `${others[1]} ${whole}`);
  await untilShown(home, '3 pupils have handed in');
  const files = [atSchool, await exported(home), await exported(laptop)];

  const fresh = await app.visit('about:blank');
  const held = [];
  for (const [device, order] of [
    [teacher, files],
    [fresh, files.toReversed()],
  ]) {
    for (const file of order) await importFile(device, file);
    for (const file of order) expect(await importFile(device, file)).toContain('Nothing new');
    const { madeLinks, visits, handIns } = JSON.parse(readFileSync(await exported(device), 'utf8'));
    held.push({ madeLinks, visits, handIns });
  }
  expect(held[1]).toEqual(held[0]);

  await fresh.goto(results);
  await eventually(() => rowsOf(fresh)).toEqual(['Ada 2 ✓ ✓1', 'Sam 1 ✓1 ✗6', 'Sam (2) 2 ✓ ✓1']);
  await fresh.goto('/#/friends');
  await fresh.getByRole('link', { name: '3 players' }).click();
  await pick(fresh, 'Sam 2 of 2');
  await press(fresh, 'Practise the ones I missed');
  await proveWith(fresh, 'cat');
  await play(fresh, 'dog', 'won');
  await press(fresh, 'See the summary');
  await press(fresh, 'Hand in');
  await press(fresh, 'Hand in on this device');
  await untilShown(fresh, 'already here');
});
