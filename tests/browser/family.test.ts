import { expect, test } from 'vitest';
import { shortIdOf } from '../../shared/results/ids.ts';
import { readMessage } from '../../shared/results/message.ts';
import { chatOf, hrefOf, senderOf, weekOf } from '../family/samples.ts';
import { deviceAt } from '../history/device.ts';
import { eventually, useApp, violations } from '../support/browser.ts';
import { dailyAnswer, enterWord, giveUp, stored, untilRemaining, untilStatus } from '../support/player.ts';

const app = useApp();
const DAY = '2026-12-09';
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const NAME = 'Your name, for the family table';

async function device(path) {
  const page = await deviceAt(app, `${DAY}T12:00Z`, [], CLIPBOARD);
  await page.goto(path);
  return page;
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click();
const texts = (page, selector) => eventually(() => page.locator(selector).allTextContents());

async function copied(page) {
  await press(page, 'Copy');
  await page.getByText('Copied').waitFor();
  return (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
}

async function win(page, ...words) {
  await untilStatus(page, 'playing');
  for (const [at, word] of words.entries()) {
    await untilRemaining(page, 5 - at);
    await enterWord(page, word);
  }
  await untilStatus(page, 'won');
}

/** The last line that is shared under this name. */
async function signed(page, name) {
  await press(page, 'Share');
  await page.getByLabel(NAME).fill(name);
  await texts(page, '.result .link >> nth=-1').toEqual([expect.stringContaining('#/r/')]);
  return (await copied(page)).at(-1);
}

test('a named link carries the week, hides the guesses until I finish, and joins my table at my say', async () => {
  const [before, answer] = await Promise.all(
    ['2026-12-07', DAY].map((date) => dailyAnswer(app.server, 'guess-the-word', date)),
  );
  const ann = await device('/#/daily/guess-the-word/2026-12-07');
  await win(ann, before);
  await ann.goto(`/#/daily/guess-the-word/${DAY}`);
  await win(ann, 'fjord', answer);
  await ann.evaluate(() => localStorage.setItem('last-word.name.1', '"Mrs Smith"'));
  const link = await signed(ann, '<b>Ann');
  expect(link.length).toBeLessThanOrEqual(200);
  expect(readMessage(link.split('#/r/')[1]).results.map(({ date }) => date)).toEqual(['2026-12-07', DAY]);
  expect(await violations(ann)).toEqual([]);
  await ann.getByLabel('Put my name and results in the link').uncheck();
  expect((await copied(ann)).at(-1)).toBe(`${app.server.url}/#/daily/guess-the-word/${DAY}`);
  await ann.goto(link);
  await texts(ann, '.arrival').toEqual(['You · Won in 2 of 5 turns']);

  const me = await device(link);
  await texts(me, '.arrival > span').toEqual(['<b>Ann · Won in 2 of 5 turns']);
  await untilStatus(me, 'playing');
  expect(await violations(me)).toEqual([]);
  await me.goto(`/#/table/guess-the-word/${DAY}`);
  await me.getByText('Finish this puzzle to see their guesses.').waitFor();
  expect(await me.locator('.row, .arrival').count()).toBe(0);
  await me.getByRole('link', { name: 'Family table' }).click();
  await texts(me, '.standings tbody th').toEqual(['You']);

  await me.goto(link);
  await press(me, 'Add to my table');
  await me.getByText('Added to your table.').waitFor();
  await win(me, answer);
  await press(me, 'Compare with <b>Ann');
  await texts(me, '.comparison li:last-child .row').toEqual([
    expect.stringMatching(/^f.?j.?o.?r.?d/),
    [...answer, ''].join('$'),
  ]);
  await texts(me, '.comparison li:last-child [data-glance="skill"] b').toEqual([
    expect.stringMatching(/^\d+$/),
  ]);
  expect(await violations(me)).toEqual([]);
  await me.getByRole('link', { name: 'Family table' }).click();
  await texts(me, '.standings tbody tr:first-child').toEqual(['<b>Ann219', '2You115']);
  await me.goto('/#/statistics');
  await texts(me, '.headline div >> nth=0').toEqual(['Played1']);
});

test('with storage blocked, the line on how the sender did stays, and the warning comes after it', async () => {
  const page = await deviceAt(app, `${DAY}T12:00Z`);
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await page.goto(hrefOf(weekOf(senderOf('Ann'), DAY, [2])));
  await win(page, await dailyAnswer(app.server, 'guess-the-word', DAY));
  await texts(page, '.notice').toEqual(['Ann · Won in 2 of 5 turnsNot kept: storage is blocked or full.']);
  await page.locator('.notice').getByRole('button', { name: 'Close' }).click();
  await texts(page, '.notice').toEqual([expect.stringContaining('cannot save on this device')]);
});

test('a pasted chat makes a table that can be tidied and sent', async () => {
  const page = await device('/#/table');
  const [ann, bob] = [senderOf('Ann'), senderOf('Bob')];
  const chat = chatOf([
    weekOf(ann, '2026-12-08', [3, 3, 3, 4]),
    weekOf(bob, DAY, [2, 6, 5]),
    weekOf(senderOf('Ann', 'phone_2'), DAY, [3]),
    weekOf(senderOf('Spam'), DAY, [1]),
  ]);
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    `${chat} ${hrefOf(weekOf(bob, DAY, [1])).slice(0, -3)}`,
  );
  await page.getByLabel('Paste the chat').press('ControlOrMeta+V');
  await texts(page, '.chat-report > *').toEqual([
    'Links found: 5. New results from others: 9.',
    'Links left out because they were cut short: 1.',
  ]);
  expect(await violations(page)).toEqual([]);
  for (const name of [
    'Edit: Spam',
    'Remove…',
    'Yes, remove',
    'Add: Ann',
    'Add: Bob',
    'Edit: Ann (2)',
    'Merge',
    'Edit: Ann',
  ])
    await press(page, name);
  expect(await violations(page)).toEqual([]);
  await page.getByLabel('Name').fill('Mum');
  await press(page, 'Save name');
  await texts(page, '.standings tbody tr:first-child').toEqual(['Mum358', '2Bob215', '3You000']);
  await page.getByRole('combobox', { name: 'Player' }).selectOption('Mum');
  await texts(page, '.duels .spoken').toEqual(['Days ahead: 2. Level: 0. Behind: 1.']);
  await press(page, 'Share the table');
  expect((await copied(page)).slice(0, -2)).toEqual([
    'Last Word: Daily Word',
    '7 December – 13 December',
    '',
    '🥇 Mum · 8 points',
    '🔵🔵🔵 · 3 wins · 🔥5',
    '🥈 Bob · 5 points',
    '🔵❌🔵 · 2 wins',
  ]);
  for (const name of ['Close', 'Edit: Bob']) await press(page, name);
  await page.getByLabel('Hide').click();
  await press(page, 'Close');
  await page.getByLabel('Month').check();
  await page.reload();
  await texts(page, '.standings tbody tr:first-child').toEqual(['Mum5514', '2You000']);
  expect(await violations(page)).toEqual([]);
  expect(await stored(page, 'results')).toHaveLength(8);

  await page.goto(hrefOf(weekOf(bob, '2026-12-12', [1])));
  await texts(page, 'h1').toEqual([expect.stringContaining('a day that has not begun')]);
});

test('a result sent back from a challenge shows its setter the guesses, and a stranger nothing', async () => {
  const setter = await device('/#/challenge/classic');
  await setter.getByRole('textbox').first().fill('big cat');
  await setter.keyboard.press('Enter');
  await eventually(() => stored(setter, 'madeLinks')).toHaveLength(1);
  const [{ link }] = await stored(setter, 'madeLinks');

  const friend = await device(`/#/c/${link}`);
  await untilStatus(friend, 'playing');
  await friend.keyboard.type('az');
  await untilRemaining(friend, 5);
  await giveUp(friend);
  const result = (await signed(friend, 'Bob')).replace('My result: ', '');
  expect((await copied(friend)).at(-2)).toBe(`Play it: ${app.server.url}/#/c/${link}`);

  await setter.goto(result);
  await texts(setter, '.tried-letters > span').toEqual(['A hit, ', 'Z miss, ']);
  await setter.waitForSelector('.glance[aria-busy="false"]');
  expect(setter.url()).toContain(`#/table/challenge-${shortIdOf(link)}`);
  expect(await violations(setter)).toEqual([]);

  const stranger = await device(result);
  await stranger.getByText('This device lacks that challenge.').waitFor();
  expect(await stranger.locator('.tried-letters').count()).toBe(0);
});

test('a result of an own daily waits for its link, and then has a table like any other', async () => {
  const round = {
    mode: 'guess-the-word',
    title: 'Club',
    start: '2026-12-08',
    entries: [{ secret: 'about' }, { secret: 'crane' }],
  };
  const { link } = (await app.server.post('/api/links', round)).body;
  const id = `own-${shortIdOf(link)}`;
  const page = await device(hrefOf(weekOf(senderOf('Ann'), DAY, [2], { about: { kind: 'daily', id } })));
  await page.getByText('Ask the sender for that daily’s own link').waitFor();
  await press(page, 'Add to my table');
  await page.goto(`/#/c/${link}`);
  await win(page, 'crane');
  await press(page, 'Compare with Ann');
  await eventually(() => page.locator('.comparison .row').count()).toBe(3);
  await press(page, 'Close');
  const sent = await signed(page, 'Sam');
  expect(readMessage(sent.split('#/r/')[1]).about.id).toBe(id);
  expect((await copied(page))[0]).toMatch(/^Last Word: .?Club.? · No\. 2$/);
  await page.goto('/#/table');
  await texts(page, '.standings tbody tr:first-child').toEqual(['You115', '2Ann114']);
});
