// What those who set puzzles for each other do in a browser.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from 'vitest';
import { violations } from './browser.ts';
import { putRecords } from './database.ts';
import { untilStatus } from './player.ts';

const READER = readFileSync(createRequire(import.meta.url).resolve('jsqr'), 'utf8');

export const MARKUP = '<img src=x onerror=alert(1)>';

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

export const untilShown = (page, text) => page.getByText(text).first().waitFor();

export async function makeLink(page) {
  await press(page, 'Make the link');
  return page.getByLabel('Link', { exact: true }).inputValue();
}

export async function join(page, name) {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Start');
}

/** Picks an earlier player of a round. */
export const pick = (page, name) => page.locator('.players').getByRole('button', { name }).click();

export async function proveWith(page, answer) {
  await page.getByRole('dialog').getByRole('textbox').fill(answer);
  await press(page, 'It’s me');
}

/** Presses keys in the game that is about to begin. */
export async function play(page, keys, ending) {
  await untilStatus(page, 'playing');
  await page.keyboard.type(keys);
  if (ending) await untilStatus(page, ending);
}

/** No axe violation in either theme, and nothing wider than the screen. */
export async function expectSound(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
  }
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
}

/** What a camera would read in a screenshot of this element. */
export async function scan(element) {
  const screenshot = (await element.screenshot()).toString('base64');
  await element.page().evaluate(READER);
  return element.page().evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    return jsQR(data, width, height, { inversionAttempts: 'dontInvert' })?.data;
  }, screenshot);
}

/** Saves a list, as the lists screen would, and opens the form for a round of it. */
export async function openRoundOf(page, title, lines) {
  await page.goto('/#/round');
  await untilShown(page, 'you have none yet');
  const list = {
    version: 1,
    id: 'spelling',
    title,
    changedAt: 1,
    isDictionary: false,
    entries: lines.join('\n'),
  };
  await putRecords(page, 'lists', [list]);
  await page.reload();
  await page.getByRole('link', { name: title }).click();
  await untilShown(page, 'chosen.');
}
