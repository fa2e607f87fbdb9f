import { expect, test } from 'vitest';
import { eventually, untilInstalled, useApp } from '../support/browser.ts';
import { button, saveList } from '../support/lists.ts';
import { enterWord, giveUp, stored, untilRemaining, untilSaid, untilStatus } from '../support/player.ts';

const app = useApp();

const play = (page, name) => page.locator('[data-word-count]').getByRole('link', { name }).click();

test('no entry repeats until the list is used up, across reloads and both kinds of Hangman', async () => {
  const page = await app.visit('/#/lists');
  const id = await saveList(page, 'cat\nice cream\nowl');
  // A game that is only looked at uses no word up.
  await page.goto(`/#/lists/${id}/lives`);
  await untilStatus(page, 'playing');
  const answers = [];
  for (const mode of ['classic', 'lives']) {
    await page.goto(`/#/lists/${id}/${mode}`);
    for (const next of [
      () => page.reload().then(() => button(page, 'Play again').press('Enter')),
      () => button(page, 'Play again').click(),
      () => page.goto('/#/lists'),
    ]) {
      await untilStatus(page, 'playing');
      await page.getByRole('heading', { name: `${(answers.length % 3) + 1} of 3` }).waitFor();
      await giveUp(page);
      answers.push(await page.locator('dfn').textContent());
      await eventually(async () => (await stored(page)).filter((game) => game.finished)).toHaveLength(
        answers.length,
      );
      const end = answers.length % 3 ? [] : ['That was the whole list. You solved 0 of 3.'];
      await eventually(() => page.locator('.list-done').allTextContents()).toEqual(end);
      await next();
    }
  }
  expect(answers.slice(0, 3).sort()).toEqual(['cat', 'ice cream', 'owl']);
  expect(answers.slice(3).sort()).toEqual(['cat', 'ice cream', 'owl']);
});

test('a list is made and played offline, with its own words as guesses and in the count', async () => {
  const page = await app.visit('/', { serviceWorkers: 'allow' });
  await untilInstalled(page);
  await page.context().setOffline(true);
  await page.goto('/#/lists');
  await page.reload();
  const id = await saveList(page, 'Zorkq\nXyzzy\nPlugh\nice cream');
  await play(page, 'Guess the Word');
  await untilRemaining(page, 5);
  await button(page, 'Hint').click();
  await page.getByRole('button', { name: 'How many words' }).click();
  await untilSaid(page, '3 words still fit.');

  const { secret } = (await stored(page)).find(({ slot }) => slot.includes(id)).state;
  await enterWord(page, secret === 'Zorkq' ? 'xyzzy' : 'zorkq');
  await enterWord(page, 'crane');
  await untilRemaining(page, 3);
  await enterWord(page, secret);
  await untilStatus(page, 'won');
});

test('a list can be the only dictionary, and a game outlives it', async () => {
  const page = await app.visit('/#/lists');
  const id = await saveList(page, 'whale - it spouts');
  await page.goto(`/#/lists/${id}`);
  await page.getByLabel('Use as the dictionary').check();
  await eventually(() => stored(page, 'lists')).toMatchObject([{ isDictionary: true }]);
  await page.goto(`/#/lists/${id}/guess-the-word`);
  await untilRemaining(page, 5);
  await enterWord(page, 'crane');
  await untilSaid(page, 'CRANE is not in the word list.');

  await page.goto('/#/lists');
  await button(page, 'Delete').click();
  await button(page, 'Undo').waitFor();
  await page.goBack();
  await untilRemaining(page, 5);
  await enterWord(page, 'crane');
  await untilRemaining(page, 4);
  await eventually(async () => (await stored(page))[0].state.moves).toHaveLength(1);
  await page.reload();
  await untilRemaining(page, 4);
  expect(await page.locator('.clues').textContent()).toBe('it spouts');
  await enterWord(page, 'whale');
  await button(page, 'Play again').click();
  await page.getByText('This list is not on this device.').waitFor();
});

test('a list can accept any letters, and its word is masked in the clue until the end', async () => {
  const page = await app.visit('/#/lists');
  await page.locator('textarea').fill('whale - The whale spouts.');
  await page.getByLabel('Accept any letters').check();
  await button(page, 'Save list').click();
  await play(page, 'Guess the Word');
  await untilRemaining(page, 5);
  expect(await page.locator('.clues p').first().textContent()).toBe('The ____ spouts.');
  await enterWord(page, 'qqqqq');
  await untilRemaining(page, 4);
  await enterWord(page, 'whale');
  await page.getByText('The whale spouts.').waitFor();
});

test('an edit or a new option changes a game only before its first move', async () => {
  const page = await app.visit('/#/lists');
  const id = await saveList(page, 'cat');
  const change = async (old, entry, lives) => {
    await page.goto(`/#/lists/${id}`);
    await page.getByLabel(lives, { exact: true }).check();
    await button(page, `Edit ${old}`).click();
    await page.getByLabel('Entry', { exact: true }).fill(entry);
    await button(page, 'Save').click();
    await button(page, `Edit ${entry}`).waitFor();
    await page.goto(`/#/lists/${id}/lives`);
  };
  await play(page, 'Lives');
  await untilRemaining(page, 5);
  await change('cat', 'owl', '8');
  await untilRemaining(page, 8);
  await page.keyboard.press('c');
  await untilRemaining(page, 7);
  await change('owl', 'fox', '2');
  await untilRemaining(page, 7);
  await page.keyboard.type('owl');
  await untilStatus(page, 'won');
  expect(await stored(page)).toHaveLength(1);
});

test('markup in a title, a phrase and a clue stays text', async () => {
  const page = await app.visit('/#/lists');
  const shownAsText = async (...texts) => {
    for (const text of texts) await page.getByText(text).filter({ visible: true }).first().waitFor();
    expect(await page.locator('marquee').count()).toBe(0);
  };
  await page.locator('textarea').fill('<marquee>a\t<marquee>clue in words\n<marquee>字');
  await page.getByLabel('Name').fill('<marquee>title');
  await shownAsText('<marquee>a', '<marquee>clue', '<marquee>字');
  await button(page, 'Save list').click();
  await page.getByRole('link', { name: 'Edit' }).click();
  await shownAsText('<marquee>title', '<marquee>a', '<marquee>clue');
  await page.goBack();
  await play(page, 'Classic');
  await shownAsText('<marquee>title', '<marquee>clue');
  await giveUp(page);
  await shownAsText('<marquee>a');
});
