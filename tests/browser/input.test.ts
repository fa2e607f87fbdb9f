import { expect, test } from 'vitest';
import { KEYBOARD_NAMES } from '../../shared/game/keyboards.ts';
import { eventually, useApp } from '../support/browser.ts';
import { enterWord, openChosen, stored, untilRemaining, untilSaid, untilStatus } from '../support/player.ts';

const app = useApp();

const openCrane = (options) => openChosen(app, { mode: 'guess-the-word', secret: 'crane' }, options);
const untilDraft = (page, text) => eventually(() => page.textContent('[data-look=current]')).toBe(text);

test.each(['guess-the-word', 'classic'])(
  'in %s, keys that are not for the game are left alone',
  async (mode) => {
    const page = await openChosen(app, { mode, secret: 'abbey' });
    const prevented = await page.evaluate(() =>
      [
        { key: 'R', ctrlKey: true, shiftKey: true },
        { key: 'c', metaKey: true },
        { key: 'x', altKey: true },
        { key: 'Dead' },
        { key: 'k', isComposing: true },
        { key: 'Process' },
        { key: 'ArrowLeft' },
        { key: 'F5' },
      ].filter(
        (init) =>
          !document.body.dispatchEvent(
            new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true }),
          ),
      ),
    );
    expect(prevented).toEqual([]);
    await page.keyboard.type('abbey');
    await page.keyboard.press('Enter');
    await untilStatus(page, 'won');
    await untilRemaining(page, mode === 'classic' ? 6 : 4);
  },
);

test('Enter submits once, from the number pad and after a click on any button', async () => {
  const page = await openCrane();
  await page.getByRole('button', { name: 'Recap' }).click();
  await page.getByRole('button', { name: 'Close' }).click();
  for (const letter of 'moist') await page.click(`[data-key=${letter}]`);
  await page.keyboard.press('Enter');
  await untilRemaining(page, 4);
  await untilDraft(page, '');
  await page.keyboard.type('plumb');
  await page.keyboard.press('NumpadEnter');
  await untilRemaining(page, 3);
});

test('words typed while tiles turn and the worker thinks are all kept', async () => {
  const page = await openCrane({ reducedMotion: 'no-preference' });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/api/guesses', (route) => held.then(() => route.continue()));
  await enterWord(page, 'moist');
  await enterWord(page, 'plumb');
  await page.keyboard.type('cra');
  await untilDraft(page, 'cra');
  await eventually(() => page.locator('[data-look=pending]').allTextContents()).toEqual(['moist', 'plumb']);
  release();
  await untilRemaining(page, 3);
  await enterWord(page, 'ne');
  await untilStatus(page, 'won');
});

test('a double tap types two letters and cannot zoom, while a pinch still can', async () => {
  const page = await openCrane({ hasTouch: true, isMobile: true });
  await page.tap('[data-key=l]');
  await page.tap('[data-key=l]');
  await untilDraft(page, 'll');
  expect(await page.locator('[data-key=l]').evaluate((key) => getComputedStyle(key).touchAction)).toBe(
    'manipulation',
  );
  expect(await page.getAttribute('meta[name=viewport]', 'content')).not.toMatch(
    /user-scalable|maximum-scale/,
  );
});

test('blanks can be typed and filled, but not submitted', async () => {
  const page = await openCrane();
  await enterWord(page, '_ ice');
  await untilSaid(page, 'Fill in the blanks first.');
  await eventually(() => page.locator('[data-blank]').count()).toBe(2);
  await enterWord(page, 'sl');
  await untilRemaining(page, 4);
  await eventually(async () => (await stored(page))[0].state.game.moves).toEqual([{ guess: 'slice' }]);
});

test.each(KEYBOARD_NAMES)('the %s layout has every key once', async (layout) => {
  const page = await openCrane({ settings: { layout } });
  const keys = await page
    .locator('[data-key]')
    .evaluateAll((buttons) => buttons.map((key) => key.dataset.key));
  const letters = keys.filter((key) => key.length === 1).join('');
  expect(keys.toSorted()).toEqual([...'abcdefghijklmnopqrstuvwxyz', 'backspace', 'enter'].sort());
  expect(letters).toMatch(new RegExp(`^${{ dvorak: 'pyf', usual: 'qwerty' }[layout] ?? layout}`));
});

test('a game is played to the end with Tab, Enter and Space alone', async () => {
  const page = await openChosen(app, { mode: 'classic', secret: 'we' });
  for (const [letter, activate] of [
    ['w', 'Enter'],
    ['e', 'Space'],
  ]) {
    while (!(await page.evaluate((key) => document.activeElement.dataset.key === key, letter)))
      await page.keyboard.press('Tab');
    await page.keyboard.press(activate);
  }
  await untilStatus(page, 'won');
  await eventually(() => page.evaluate(() => document.activeElement.className)).toBe('ending');
});

test.each([true, false])('with sound and vibration %s, a guess makes them or not', async (on) => {
  const page = await openCrane({ settings: { sound: on, vibration: on } });
  await page.waitForLoadState('networkidle');
  await page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('WholeEnding')),
  );
  await page.evaluate(() => {
    window.cues = new Set();
    navigator.vibrate = () => cues.add('vibration');
    OscillatorNode.prototype.start = () => cues.add('sound');
    OscillatorNode.prototype.stop = () => {};
  });
  await enterWord(page, 'crane');
  await untilStatus(page, 'won');
  expect(await page.evaluate(() => [...cues])).toEqual(on ? ['sound', 'vibration'] : []);
});
