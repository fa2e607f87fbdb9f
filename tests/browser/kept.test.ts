// What was played is kept, and counts once.
import { describe, expect, test } from 'vitest';
import { FIRST_DAILY } from '../../shared/series.ts';
import { gameOf } from '../coach/saved-games.ts';
import { asFile, deviceAt, figures, importFile } from '../history/device.ts';
import { daily, fileOf, noon, record } from '../history/records.ts';
import { eventually, useApp } from '../support/browser.ts';
import { makeLink, play } from '../support/friends.ts';
import {
  cutOff,
  fillStorage,
  makeRoom,
  pendingOf,
  reconnect,
  untilDealt,
  WORD_DAILY,
} from '../support/hurry.ts';
import { saveList } from '../support/lists.ts';
import {
  dailyAnswer,
  enterWord,
  giveUp,
  rowsOf,
  stored,
  untilRemaining,
  untilStatus,
} from '../support/player.ts';

const app = useApp();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const answerOn = (date) => dailyAnswer(app.server, 'guess-the-word', date);
const endings = async (page) => (await stored(page)).flatMap(({ finished }) => finished?.on ?? []);

test('a winning word entered offline is sent from another screen, and counts from when it was made', async () => {
  const page = await deviceAt(app, '2026-12-02T12:00Z');
  await page.goto('/');
  await untilDealt(page);
  await cutOff(page);
  await enterWord(page, await answerOn('2026-12-02'));
  await eventually(() => pendingOf(page)).toHaveLength(1);
  await page.goto('about:blank');
  await reconnect(page);
  await page.clock.setSystemTime('2026-12-20T12:00Z');
  await page.goto('/#/archive');
  await page.getByRole('link', { name: /^2 December.*: Won$/ }).waitFor();
  expect(await endings(page)).toEqual(['2026-12-02']);
});

test('a stalled daily offers to keep puzzles, and then goes on from the device', async () => {
  const page = await app.visit(WORD_DAILY);
  await untilDealt(page);
  await page.route('**/api/guesses', (route) => route.abort());
  await enterWord(page, 'fjord');
  await button(page, 'Keep puzzles on this device').click();
  await untilRemaining(page, 4);
});

test('a tab whose write failed overwrites none of another tab’s guesses', async () => {
  const first = await app.visit(WORD_DAILY);
  await untilDealt(first);
  await fillStorage(first);
  await enterWord(first, 'fjord');
  await untilRemaining(first, 4);
  const second = await first.context().newPage();
  await second.goto(WORD_DAILY);
  await untilRemaining(second, 5);
  for (const word of ['nymph', 'waltz']) await enterWord(second, word);
  await untilRemaining(second, 3);
  await makeRoom(first);
  await enterWord(first, 'vibex');
  for (const page of [first, second]) await untilRemaining(page, 1);
  expect((await rowsOf(second)).map((row) => row.replace(/\W/g, ''))).toEqual([
    'nymph',
    'waltz',
    'fjord',
    'vibex',
  ]);
});

test('a win on a full device is saved once there is room, from any screen, and the notice goes', async () => {
  const page = await app.visit(WORD_DAILY);
  await untilDealt(page);
  await fillStorage(page);
  await enterWord(page, await answerOn(FIRST_DAILY));
  await untilStatus(page, 'won');
  await page.getByText('cannot save').waitFor();
  await page.goto('/#/settings');
  await makeRoom(page);
  await eventually(() => endings(page)).toHaveLength(1);
  await page.getByText('cannot save').waitFor({ state: 'detached' });
});

test.each([
  ['fails to open at first', 'if (opened++ < 3) throw new DOMException("No.", "UnknownError");', ''],
  ['closes with no event', '', 'db.close()'],
])('a game is saved though the database %s', async (_, onOpen, later) => {
  const page = await (await app.profile()).newPage();
  await page.addInitScript(`let opened = 0;
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...values) {
      ${onOpen}
      const request = open.apply(this, values);
      request.addEventListener('success', () => { window.db = request.result; });
      return request;
    };`);
  await page.goto(WORD_DAILY);
  await enterWord(page, 'fjord');
  await untilRemaining(page, 4);
  // A new database is opened twice, and only the second connection is kept.
  await eventually(() => page.evaluate('window.db?.version')).toBe(2);
  await page.evaluate(later);
  await enterWord(page, await answerOn(FIRST_DAILY));
  await eventually(() => endings(page)).toHaveLength(1);
});

test('with storage blocked, the review and the way back work from memory', async () => {
  const page = await (await app.profile()).newPage();
  await page.addInitScript(
    `IDBFactory.prototype.open = () => { throw new DOMException('No.', 'SecurityError'); }`,
  );
  await page.goto(WORD_DAILY);
  await enterWord(page, await answerOn(FIRST_DAILY));
  await page.getByRole('link', { name: 'Review' }).press('Enter');
  await page.waitForSelector('[data-review="ready"]');
  await page.getByRole('link', { name: 'Back to the game' }).press('Enter');
  await untilStatus(page, 'won');
});

describe('a wrong clock', () => {
  const YEAR = 365 * 86_400_000;
  const today = new Date().toISOString().slice(0, 10);

  test.each([
    ['ahead', YEAR],
    ['behind', -YEAR * 10],
  ])('far %s is named, and the worker’s date is used', async (_, error) => {
    const context = await app.profile({ timezoneId: 'UTC' });
    await context.clock.install({ time: Date.now() + error });
    const page = await context.newPage();
    await page.goto('/');
    await page.getByText('This device’s clock').waitFor();
    // The puzzle of the wrong date may have been dealt first, and stays in the log unplayed.
    await eventually(async () => (await stored(page)).map(({ state, deal }) => state && deal.date)).toContain(
      today,
    );
    await enterWord(page, await answerOn(today));
    await eventually(() => endings(page)).toEqual([today]);
  });

  test('that dated a win a year ahead is put right once the worker is heard', async () => {
    const page = await deviceAt(app, '2026-12-03T12:00Z', [daily(1), daily(2, 'won', { on: '2027-12-02' })]);
    await page.goto('/');
    await untilDealt(page);
    await page.goto('/#/statistics');
    await eventually(() => figures(page)).toMatchObject({ 'Days in a row': '2, best 2' });
  });
});

describe('after midnight', () => {
  async function reloadedAfter(playing) {
    const page = await deviceAt(app, '2026-12-02T23:50Z');
    await page.goto('/');
    await untilDealt(page);
    await playing(page);
    await page.clock.setSystemTime('2026-12-03T00:01Z');
    await page.reload();
    return page;
  }

  test('yesterday’s unfinished puzzle is offered', async () => {
    const page = await reloadedAfter(async (before) => {
      await enterWord(before, 'fjord');
      await untilRemaining(before, 4);
    });
    await page.getByRole('link', { name: 'Finish yesterday’s puzzle' }).click();
    await untilRemaining(page, 4);
    expect(await page.textContent('.game')).toContain('2 Dec');
  });

  test('typed letters are still there, on the same puzzle', async () => {
    const page = await reloadedAfter((before) => before.keyboard.type('fjo'));
    await page.getByText('A new day has begun').waitFor();
    await eventually(() => page.locator('.typed').allTextContents()).toEqual([...'fjo']);
    expect(await page.textContent('.game')).toContain('No. 2');
  });
});

describe('a reload, or a look at the review, comes back to the same ending and its next step', () => {
  const OPENERS = {
    'a random game': [(page) => page.goto('/#/classic'), 'Play again'],
    'a list': [
      async (page) => {
        await page.goto('/#/lists');
        await page.goto(`/#/lists/${await saveList(page, 'cat\nowl')}/classic`);
      },
      'Play again',
    ],
    'a round': [
      async (page) => {
        const entries = [{ secret: 'cat' }, { secret: 'owl' }];
        await page.goto(
          `/#/c/${(await app.server.post('/api/links', { mode: 'classic', entries })).body.link}`,
        );
        await button(page, 'Start').press('Enter');
      },
      'Next puzzle',
    ],
    'a match': [
      async (page) => {
        await page.goto('/#/pass');
        await button(page, 'Start').press('Enter');
        await page.getByLabel('Secret word').fill('cat');
        await page.keyboard.press('Enter');
      },
      'Next turn',
    ],
  };

  test.each(Object.entries(OPENERS))('%s', async (name, [open, next]) => {
    const page = await (await app.profile()).newPage();
    await open(page);
    await giveUp(page);
    const answer = await page.textContent('dfn');
    await eventually(() => endings(page)).toHaveLength(1);
    // A round asks who is playing after a reload: see round.test.ts.
    if (name !== 'a round') await page.reload();
    await page.getByRole('link', { name: 'Review' }).press('Enter');
    await page.getByRole('link', { name: 'Back to the game' }).press('Enter');
    expect(await page.textContent('dfn')).toBe(answer);
    await button(page, next).press('Enter');
    await page.waitForSelector('.ending', { state: 'detached' });
  });
});

describe('one puzzle counts once', () => {
  const played = async (page, count) => {
    await page.goto('/#/statistics');
    await page.getByLabel('Game', { exact: true }).selectOption({ label: 'All games' });
    await eventually(() => figures(page)).toMatchObject(count);
  };

  test('in a history where two endings of a random game were merged', async () => {
    const at = noon(FIRST_DAILY);
    const copies = [
      record('a', gameOf('crane', ['slate', 'crane']), { at: at + 1 }),
      record(`a~${at}`, gameOf('crane', ['slate', { giveUp: true }]), { at }),
    ];
    await played(await deviceAt(app, '2026-12-03T12:00Z', copies), { Played: '1', 'Win rate': '0%, 0 wins' });
  });

  test('the player’s own shared link opens the game that they finished', async () => {
    const page = await app.visit('/#/classic');
    await giveUp(page);
    await button(page, 'Share').press('Enter');
    await eventually(() => page.textContent('.result .link')).toContain('#/c/');
    await page.goto(await page.textContent('.result .link'));
    await page.getByRole('link', { name: 'Set one back' }).waitFor();
    await untilStatus(page, 'lost');
    await played(page, { Played: '1' });
  });

  test('a challenge that the player set is no win of theirs', async () => {
    const page = await deviceAt(app, '2026-12-03T12:00Z', [daily(1)]);
    await page.goto('/#/challenge');
    await page.getByLabel('Secret word').fill('cat');
    await page.goto(await makeLink(page));
    await play(page, 'cat', 'won');
    await played(page, { Played: '1' });
  });

  test('a daily that is open shows as finished when another tab imports its ending', async () => {
    const page = await deviceAt(app, '2026-12-03T12:00Z', [daily(3, 'left', { id: 'here' })]);
    await page.goto('/#/game/here');
    await untilRemaining(page, 4);
    await importFile(await page.context().newPage(), asFile(fileOf([daily(3, 'won', { id: 'there' })])));
    await untilStatus(page, 'won');
  });
});

test('ten random games from a category bring no word twice', async () => {
  const page = await app.visit('/#/classic', {
    settings: { deals: [{ mode: 'classic', category: 'starter' }] },
  });
  const answers = new Set();
  for (let game = 0; game < 10; game++) {
    await giveUp(page);
    answers.add(await page.textContent('dfn'));
    await button(page, 'Play again').press('Enter');
    await untilStatus(page, 'playing');
  }
  expect(answers.size).toBe(10);
});
