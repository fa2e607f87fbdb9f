import { describe, expect, test } from 'vitest';
import { eventually, useApp } from '../support/browser.ts';
import {
  enterWord,
  giveUp,
  openChosen,
  rowsOf,
  secretIn,
  stored,
  untilRemaining,
  untilSaid,
  untilStatus,
} from '../support/player.ts';

const app = useApp();

const button = (page, name) => page.getByRole('button', { name });

describe('Guess the Word', () => {
  test('marks carry their signs, on tiles and keys', async () => {
    const page = await openChosen(app, { mode: 'guess-the-word', secret: 'dread' });
    await enterWord(page, 'added');
    await eventually(() => rowsOf(page)).toEqual(['a*d*de*d$']);
    expect(await page.getAttribute('[data-key=d]', 'aria-label')).toBe('D, in the right place');
  });

  test('two marks on one letter are explained the first time only', async () => {
    const page = await openChosen(app, { mode: 'guess-the-word', secret: 'those' });
    await enterWord(page, 'geese');
    await untilSaid(page, 'E has two different marks');
    await enterWord(page, 'these');
    await untilSaid(page, '3 turns left');
    expect(await page.textContent('.status')).not.toContain('two different marks');
  });

  test('a refused word says why, costs nothing and can be mended', async () => {
    const page = await openChosen(app, { mode: 'guess-the-word', secret: 'crane' });
    await enterWord(page, 'cranq');
    await untilSaid(page, 'CRANQ is not in the word list');
    await untilRemaining(page, 5);
    await page.keyboard.press('Backspace');
    await enterWord(page, 'e');
    await untilStatus(page, 'won');
  });

  test('hard mode holds across a reload, and can be lowered but not raised', async () => {
    const page = await openChosen(app, { mode: 'guess-the-word', secret: 'crane', difficulty: 'hard' });
    await enterWord(page, 'react');
    await untilRemaining(page, 4);
    await page.reload();
    await untilRemaining(page, 4);
    await enterWord(page, 'moist');
    await untilSaid(page, 'Letter 3 must be A');

    await button(page, 'Options').click();
    expect(await page.getByRole('radio', { name: 'Strict' }).isDisabled()).toBe(true);
    await page.getByRole('radio', { name: 'Normal' }).click();
    await button(page, 'Keep playing').click();
    await page.keyboard.press('Backspace');
    await enterWord(page, 't');
    await untilRemaining(page, 3);
  });

  test('a word that contradicts the clues gets a warning, unless that is turned off', async () => {
    for (const warnings of [true, false]) {
      const page = await openChosen(
        app,
        { mode: 'guess-the-word', secret: 'crane' },
        { settings: { warnings } },
      );
      await enterWord(page, 'moist');
      await untilRemaining(page, 4);
      await page.waitForLoadState('networkidle');
      await page.keyboard.type('plums');
      await eventually(() => page.textContent('[data-look=current]')).toBe('plums');
      expect((await page.textContent('.status')).includes('Sure? The word has no')).toBe(warnings);
      await page.keyboard.press('Enter');
      await untilRemaining(page, 3);
    }
  });

  test('known letters show faintly in the row being typed', async () => {
    const page = await openChosen(app, { mode: 'guess-the-word', secret: 'crane' });
    await enterWord(page, 'crisp');
    await eventually(() =>
      page.locator('[data-known]').evaluateAll((tiles) => tiles.map((tile) => tile.dataset.known)),
    ).toEqual(['c', 'r']);
  });

  test('options deal afresh before the first guess, and are remembered', async () => {
    const page = await app.visit('/#/guess-the-word');
    await untilRemaining(page, 5);
    await button(page, 'Options').click();
    await page.getByRole('radio', { name: '3', exact: true }).click();
    await page.getByRole('checkbox', { name: 'Relaxed' }).click();
    await button(page, /^Play$/).click();
    await untilRemaining(page, 9);
    await giveUp(page);
    await button(page, 'Play again').click();
    await untilStatus(page, 'playing');
    await eventually(async () => (await secretIn(page, app.server, 'guess-the-word')).length).toBe(3);
    await untilRemaining(page, 9);
  });
});

describe('Hangman', () => {
  test('a wrong letter pressed six times costs one life', async () => {
    const page = await openChosen(app, { mode: 'classic', secret: 'yo-yo' });
    await page.keyboard.type('zzzzz');
    await untilRemaining(page, 5);
    await page.keyboard.type('z');
    await untilSaid(page, 'You have already tried this letter.');
    await page.keyboard.type('y');
    await untilSaid(page, 'Y is in the word: positions 1 and 3.');
    await untilRemaining(page, 5);
    expect(await page.textContent('.phrase')).toBe('Y-Y');
  });

  test('longer input goes through its own field', async () => {
    const page = await openChosen(app, { mode: 'classic', secret: 'yo-yo' });
    await page.getByLabel('Try the whole answer').pressSequentially('yo yo');
    await untilRemaining(page, 6);
    await page.keyboard.press('Enter');
    await untilStatus(page, 'won');
  });

  test('the figure is complete on the last life, whatever the budget', async () => {
    const page = await openChosen(app, { mode: 'lives', secret: 'cat', lives: 2 });
    const strokes = () =>
      page
        .locator('.stroke')
        .evaluateAll((paths) => paths.filter((path) => getComputedStyle(path).opacity === '1').length);
    expect(await strokes()).toBe(0);
    await page.keyboard.type('z');
    await eventually(strokes).toBe(3);
    await page.keyboard.type('q');
    await eventually(strokes).toBe(6);
    await untilSaid(page, 'You ran out of lives. The word was: CAT');
  });

  test('pioneers strikes guessed letters through in red, among green ones', async () => {
    const page = await app.visit('/#/pioneers');
    await untilRemaining(page, 6);
    await page.keyboard.type('z');
    await untilRemaining(page, 5);
    const look = (key) =>
      page.locator(`[data-key=${key}]`).evaluate((button) => {
        const { color, textDecorationLine } = getComputedStyle(button);
        const [red, green] = color.match(/\d+/g).map(Number);
        return [red > green ? 'red' : 'green', textDecorationLine];
      });
    expect([await look('z'), await look('q')]).toEqual([
      ['red', 'line-through'],
      ['green', 'none'],
    ]);
  });

  test('six-guesses hides the phrase as it is typed, and asks again for a bad one', async () => {
    const page = await app.visit('/#/six-guesses');
    const field = page.getByLabel('Secret phrase');
    expect(await field.getAttribute('type')).toBe('password');
    await field.fill('route 66');
    await page.keyboard.press('Enter');
    await page.getByText('can have letters and spaces only').waitFor();
    await field.fill('Go State');
    await page.keyboard.press('Enter');
    await untilRemaining(page, 6);
    await page.keyboard.type('tgz');
    await untilRemaining(page, 3);
    await page.reload();
    await untilRemaining(page, 3);
    expect(await page.textContent('.phrase')).toBe('Gtt');
  });
});

describe.each([
  ['the worker', false],
  ['the device', true],
])('refereed by %s', (_, keepPuzzles) => {
  const hint = async (page, name) => {
    await button(page, 'Hint').click();
    await button(page, name).click();
  };

  test.each(['guess-the-word', 'classic'])('hints in %s come in steps, and are kept', async (mode) => {
    const page = await app.visit(`/#/${mode}`, { settings: { keepPuzzles } });
    const secret = await secretIn(page, app.server, mode);
    expect('token' in (await stored(page))[0].state).toBe(!keepPuzzles);
    await hint(page, 'How many words');
    await untilSaid(page, 'words still fit');
    await hint(page, 'What does it mean');
    expect(await page.textContent('.clues p')).not.toContain(secret);
    await hint(page, 'Show me a letter');
    await untilSaid(page, `Letter 1 is ${secret[0].toUpperCase()}`);
    await giveUp(page);
    await eventually(async () => (await stored(page))[0].state.moves?.map((move) => move.hint)).toEqual([
      'count',
      'definition',
      'letter',
      undefined,
    ]);
  });

  test('the evil opponent dodges, and tells only how many words are left', async () => {
    const page = await app.visit('/#/guess-the-word', {
      settings: { keepPuzzles, deals: [{ mode: 'guess-the-word', evil: true }] },
    });
    await enterWord(page, await secretIn(page, app.server, 'guess-the-word'));
    await untilSaid(page, 'turns left');
    await button(page, 'Hint').click();
    await eventually(() => page.locator('.hints button').allTextContents()).toEqual([
      'How many words still fit?',
    ]);
  });
});
