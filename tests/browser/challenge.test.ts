import { describe, expect, test } from 'vitest';
import LINKS from '../fixtures/links-1.json';
import { eventually, useApp } from '../support/browser.ts';
import { expectSound, MARKUP, makeLink, play, press, scan, untilShown } from '../support/friends.ts';
import { stored, untilRemaining, untilStatus } from '../support/player.ts';

const app = useApp();
const SMALL = { viewport: { width: 320, height: 568 } };

async function linkFor(round) {
  return `/#/c/${(await app.server.post('/api/links', { mode: 'classic', ...round })).body.link}`;
}

describe('a challenge', () => {
  test('goes to a friend, who plays it, sends the result and sets one back', async () => {
    const setter = await app.visit('/#/friends');
    await setter.getByRole('link', { name: 'Set a challenge' }).click();
    await setter.getByRole('radio', { name: 'Lives' }).check();
    await setter.getByLabel('Secret word').fill('Crème brûlée');
    await setter.getByLabel('Clue').fill('Pudding');
    await setter.getByRole('radio', { name: '3', exact: true }).check();
    await setter.getByLabel('Flower').check();
    await setter.getByLabel('Your name').fill('Ann');
    await expectSound(setter);
    const link = await makeLink(setter);
    await expectSound(setter);
    expect(await scan(setter.getByRole('img', { name: 'QR code' }))).toBe(link);

    const friend = await app.visit(link, { permissions: ['clipboard-read', 'clipboard-write'] });
    await play(friend, 'ze');
    await untilShown(friend, 'positions 3, 5, 10 and 11');
    expect(await friend.locator('.game').textContent()).toMatch(/From Ann.*Pudding.*2 lives left/);
    expect(await friend.locator('.picture').getAttribute('data-picture')).toBe('flower');
    const kept = [await stored(friend), await friend.evaluate(() => ({ ...localStorage }))];
    expect(JSON.stringify(kept)).not.toMatch(/brûlée/i);

    await friend.goto('about:blank');
    await friend.goto(`${link}).`);
    await untilRemaining(friend, 2);
    await play(friend, 'crmbul', 'won');
    await press(friend, 'Share');
    await press(friend, 'Copy');
    await untilShown(friend, 'Copied');
    const result = await friend.evaluate(() => navigator.clipboard.readText());
    expect(result).toContain('Won with 2 lives left');
    expect(result).toContain(link);
    await friend.keyboard.press('Escape');
    await friend.getByRole('link', { name: 'Set one back' }).click();
    expect(await friend.getByRole('radio', { name: 'Lives' }).isChecked()).toBe(true);
  });

  test('with a name for its word tells both sides that it is outside the dictionary', async () => {
    const setter = await app.visit('/#/challenge/guess-the-word');
    await setter.getByLabel('Secret word').fill('Siobhán');
    const link = await makeLink(setter);
    await untilShown(setter, 'Your word is not in the dictionary');

    const friend = await app.visit(link);
    await untilShown(friend, 'any letters are accepted');
    await play(friend, 'zzzzzzz\nsiobhan\n', 'won');
  });

  test('that cannot be made says why, and keeps what was typed', async () => {
    const page = await app.visit('/#/challenge/six-guesses');
    await page.getByLabel('Secret word').fill('yo-yo');
    await press(page, 'Make the link');
    await untilShown(page, 'The secret can have letters and spaces only.');

    await page.getByLabel('Secret word').fill('Go State');
    await page.route('**/api/**', (route) => route.abort());
    await press(page, 'Make the link');
    await untilShown(page, 'Making a link needs a connection');
    await page.unroute('**/api/**');
    const link = await makeLink(page);
    await page.getByRole('link', { name: 'Change it' }).click();
    expect(await page.getByLabel('Secret word').inputValue()).toBe('Go State');
    await play(await app.visit(link), 'gostae', 'won');
  });

  test('shows markup as text, and long texts leave every key in view', async () => {
    const entries = [{ secret: MARKUP, clue: MARKUP + 'W'.repeat(100) + ' word'.repeat(14) }];
    const page = await app.visit(await linkFor({ from: MARKUP, entries }), SMALL);
    await play(page, 'i');
    await untilShown(page, 'I is in the word');
    expect(await page.locator('h1').textContent()).toContain(`From ${MARKUP}`);
    expect(await page.locator('.clues').textContent()).toBe(entries[0].clue);
    expect(await page.locator('main img').count()).toBe(0);
    const key = await page.locator('[data-key="m"]').boundingBox();
    expect(key.y + key.height).toBeLessThanOrEqual(568);
    await expectSound(page);
  });
});

describe('a link', () => {
  const address = `/#/c/${LINKS.challenge}`;

  test('that was cut short or altered says so, and one with encoded punctuation opens', async () => {
    const page = await app.visit(`${address.slice(0, -1)}.`);
    await untilShown(page, 'This link was cut short');
    await page.goto(`${address.slice(0, -4)}AAAA`);
    await untilShown(page, 'This link was altered');
    await page.goto(`${address}%29%2E`);
    await untilShown(page, 'My sister');
  });

  test('waits for a connection, then opens by itself, also on a device that keeps puzzles', async () => {
    const page = await (await app.profile({ settings: { keepPuzzles: true } })).newPage();
    await page.route('**/api/**', (route) => route.abort());
    await page.goto(address);
    await untilShown(page, 'A link needs a connection');
    await page.unroute('**/api/**');
    await play(page, 'siobhan\n', 'won');
  });

  test('opens from a pasted message', async () => {
    const page = await app.visit('/#/friends', SMALL);
    const paste = async (message) => {
      await page.getByLabel('Paste a link').fill(message);
      await press(page, 'Open');
    };
    await paste('See you at six');
    await untilShown(page, 'There is no Last Word link in that.');
    await expectSound(page);
    await paste(`Beat this (${app.server.url}${address}). Love, Ann`);
    await untilShown(page, 'From Ann');
    await page.goBack();
    await paste(`Last Word 3/5 ${app.server.url}/#/daily/classic/2026-12-01.`);
    await untilShown(page, 'No. 1');
  });
});

describe('pictures', () => {
  /** A page that notes each picture that it ever draws. */
  async function watching(options) {
    const page = await (await app.profile(options)).newPage();
    await page.addInitScript(() => {
      window.seen = new Set();
      new MutationObserver(() => {
        for (const { dataset } of document.querySelectorAll('.game .picture')) seen.add(dataset.picture);
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
    return page;
  }
  const seenOn = (page) => page.evaluate(() => [...seen]);

  test('the one chosen in settings is the only one drawn, even in a link with a gallows', async () => {
    const page = await watching();
    await page.goto('/#/settings');
    await page.getByLabel('Snowman').check();
    await page.goto('/#/classic');
    await untilStatus(page, 'playing');
    await page.goto(await linkFor({ picture: 'gallows', from: 'Ann', entries: [{ secret: 'cat' }] }));
    await untilShown(page, 'From Ann');
    await play(page, 'cat', 'won');
    expect(await seenOn(page)).toEqual(['snowman']);
  });

  test.each(['flower', 'snowman'])('a link’s %s changes with each of 12 misses', async (picture) => {
    const page = await watching();
    await page.goto(await linkFor({ mode: 'lives', lives: 12, picture, entries: [{ secret: 'zzz' }] }));
    await untilRemaining(page, 12);
    const drawing = () => page.locator('.picture').innerHTML();
    for (const letter of 'abcdefghijkl') {
      const before = await drawing();
      await page.keyboard.press(letter);
      await eventually(drawing).not.toBe(before);
    }
    await untilStatus(page, 'lost');
    expect(await seenOn(page)).toEqual([picture]);
  });
});
