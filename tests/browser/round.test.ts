import { expect, test } from 'vitest';
import VISIT from '../fixtures/link-visit-1.json';
import LINKS from '../fixtures/links-1.json';
import { eventually, useApp } from '../support/browser.ts';
import {
  expectSound,
  join,
  MARKUP,
  makeLink,
  openRoundOf,
  pick,
  play,
  press,
  proveWith,
  scan,
  untilShown,
} from '../support/friends.ts';
import { giveUp, stored, untilRemaining, untilStatus } from '../support/player.ts';

const app = useApp();

const rowsOf = (page) =>
  page
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

const wordsOf = (count, clue = '') =>
  Array.from({ length: count }, (_, at) => `word number ${at + 1}${clue}`);

const WHO = 'Who is playing?';

const answersOf = async (page) => (await rowsOf(page)).map(([answer]) => answer);

async function linkOf(secrets, options = {}) {
  const round = {
    mode: 'classic',
    title: 'Week 1',
    entries: secrets.map((secret) => ({ secret })),
    ...options,
  };
  return `/#/c/${(await app.server.post('/api/links', round)).body.link}`;
}

/** Runs in the page: voices that come only when the test says so, and a record of what was said. */
function fakeSpeech() {
  const speech = { voices: [], said: [], getVoices: () => speech.voices, cancel() {} };
  speech.speak = ({ text, voice }) => speech.said.push(`${voice.name}: ${text}`);
  speech.load = (voices) => Object.assign(speech, { voices }).onvoiceschanged();
  Object.defineProperty(window, 'speechSynthesis', { value: speech });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
}

const REMOTE = { name: 'Remote', lang: 'en-GB', localService: false, default: true };
const LOCAL = { name: 'Local', lang: 'en-GB', localService: true, default: false };
const loadVoices = (page, ...voices) => page.evaluate((all) => speechSynthesis.load(all), voices);

test('a round is played in order, and the next pupil on the device reaches none of its answers', async () => {
  const entries = [
    { secret: 'cat', clue: 'It purrs' },
    { secret: '<b>dog', clue: MARKUP },
  ];
  const link = await linkOf([], { title: MARKUP, entries });
  const page = await app.visit(link, { viewport: { width: 320, height: 568 } });
  await untilShown(page, '2 puzzles');
  await join(page, MARKUP);
  await untilShown(page, 'It purrs');
  await play(page, 'zcat', 'won');
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await press(page, 'Next puzzle');
  await play(page, 'zq');
  await untilRemaining(page, 4);
  await expectSound(page);

  await page.reload();
  await untilShown(page, WHO);
  await expectSound(page);
  await press(page, `Carry on as ${MARKUP}`);
  await untilRemaining(page, 4);
  expect(await page.locator('h1').textContent()).toContain(`2 of 2 · ${MARKUP}`);
  await play(page, 'xjkv', 'lost');
  await press(page, 'See the summary');
  await press(page, 'Show my answers');
  await eventually(() => rowsOf(page)).toEqual([
    ['cat', 'Solved', '1', '0'],
    ['<b>dog', 'Missed', '6', '0'],
  ]);
  const { id } = (await stored(page)).find(({ state }) => state.secret === '<b>dog');

  await page.reload();
  await pick(page, MARKUP);
  for (const wish of ['Show my answers', 'Practise the ones I missed']) {
    await press(page, wish);
    await proveWith(page, 'cow');
    await untilShown(page, 'not one of them');
    await press(page, 'Close');
    expect(await answersOf(page)).toEqual(['•••', '•••']);
  }
  await press(page, 'Next player');
  await join(page, 'Tom');
  await untilRemaining(page, 6);
  await play(page, 'cat', 'won');
  await press(page, 'Summary');
  await untilShown(page, '1 still to play');
  await eventually(() => rowsOf(page)).toEqual([['cat', 'Solved', '0', '0']]);

  await press(page, 'Next player');
  await pick(page, MARKUP);
  await eventually(() => answersOf(page)).toEqual(['•••', '•••']);
  await press(page, 'Show my answers');
  await proveWith(page, 'bdog');
  await untilShown(page, 'not one of them');
  await expectSound(page);
  await proveWith(page, ' Cat');
  await eventually(() => answersOf(page)).toEqual(['cat', '•••']);
  expect(await page.getByRole('button', { name: 'Practise' }).count()).toBe(0);
  await page.getByRole('button', { name: 'Hand in' }).waitFor();
  await expectSound(page);
  expect(await page.locator('main img').count()).toBe(0);

  for (const screen of ['game', 'review']) {
    await page.goto(`/#/${screen}/${id}`);
    await untilShown(page, 'hidden while somebody else plays');
  }
  await page.goto('/#/statistics');
  await untilShown(page, '•••');
  expect(await page.locator('main').textContent()).not.toContain('dog');

  await page.goto(link);
  await pick(page, 'Tom');
  await press(page, 'Carry on');
  await play(page, 'bdog', 'won');
  await page.goto('/#/statistics');
  await untilShown(page, '<b>dog');
  await eventually(() => page.getByText(/^cat$/i).count()).toBe(1);
});

test('however a round that was left is come to, it asks who is playing', async () => {
  const link = await linkOf(['cat', 'dog']);
  const page = await app.visit(link);
  await join(page, 'Maya');
  await play(page, 'z');
  const ways = {
    'the same address': () => page.goto(link),
    'Back within the app': async () => {
      await page.goto('/#/friends');
      await untilShown(page, '0 of 2 played');
      await page.goBack();
    },
    'Back from another page': async () => {
      await page.goto('about:blank');
      await page.goBack();
    },
    Today: async () => {
      await page.goto('/#/today');
      await page.getByRole('link', { name: /Week 1/ }).click();
    },
    'a reload': () => page.reload(),
    'her name': () => page.getByRole('button', { name: 'Not you?' }).click(),
    'a second tab': async () => {
      const other = await page.context().newPage();
      await other.goto(link);
      await join(other, 'Maya');
      await untilRemaining(other, 6);
      await untilShown(page, 'Maya (2)');
    },
  };
  for (const [way, come] of Object.entries(ways)) {
    await untilRemaining(page, 5);
    await come();
    await eventually(async () => [way, await page.locator('h1').textContent()]).toEqual([way, WHO]);
    await pick(page, 'Maya 0 of 2');
    await press(page, 'Carry on');
  }
});

test('a spelling round is set, said aloud, practised offline and handed in unchanged', async () => {
  const [teacher, pupil] = await Promise.all([app.visit('about:blank'), app.visit('about:blank')]);
  for (const page of [teacher, pupil]) await page.addInitScript(fakeSpeech);
  await openRoundOf(teacher, 'Spelling', ['CRANE\tA crane is a bird', 'owl', 'Paris']);
  expect(await teacher.getByLabel('Flower').isChecked()).toBe(true);
  await teacher.getByRole('checkbox', { name: 'owl' }).uncheck();
  await loadVoices(teacher, REMOTE);
  await untilShown(teacher, 'no voice of its own');
  await loadVoices(teacher, REMOTE, LOCAL);
  for (const option of ['No hints', 'No giving up', 'Small letters', 'Say each word aloud'])
    await teacher.getByLabel(option).check();
  await expectSound(teacher);

  await pupil.setViewportSize({ width: 320, height: 568 });
  await pupil.goto(await makeLink(teacher));
  await untilShown(pupil, 'no voice of its own');
  await loadVoices(pupil, REMOTE, LOCAL);
  await untilShown(pupil, 'Turn the sound on');
  await join(pupil, 'Maya');
  await play(pupil, 'cz');
  await untilRemaining(pupil, 5);
  await press(pupil, 'Listen');
  expect(await pupil.evaluate('speechSynthesis.said')).toEqual(['Local: crane', 'Local: crane']);
  await eventually(() => pupil.locator('.clues, .phrase, [data-key="q"]').allTextContents()).toEqual([
    'A ____ is a bird',
    'c',
    'q',
  ]);
  expect(await pupil.locator('[data-tool="hint"], [data-tool="giveUp"]').count()).toBe(0);
  await expectSound(pupil);
  await play(pupil, 'qxjkv', 'lost');
  await press(pupil, 'Next puzzle');
  await play(pupil, 'paris', 'won');
  expect(await pupil.locator('.phrase').textContent()).toBe('Paris');
  await press(pupil, 'See the summary');

  async function handedIn() {
    await press(pupil, 'Hand in');
    const code = await scan(pupil.getByRole('dialog').getByRole('img'));
    await pupil.keyboard.press('Escape');
    return code;
  }
  const before = await handedIn();
  expect(before).toContain('#/r/');
  await pupil.context().setOffline(true);
  await press(pupil, 'Practise the ones I missed');
  await play(pupil, 'crane', 'won');
  await press(pupil, 'See the summary');
  await untilShown(pupil, '1 of 2 solved');
  expect(await handedIn()).toBe(before);
  await pupil.context().setOffline(false);
  await pupil.goto('/#/statistics');
  await untilShown(pupil, 'Paris');
  await eventually(() => pupil.getByText(/^crane$/i).count()).toBe(1);
});

test('with storage blocked a round is played, practised offline and handed in from memory', async () => {
  const link = await linkOf(['cat', 'dog'], { mode: 'guess-the-word', smallLetters: true });
  const page = await app.visit('about:blank');
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked.', 'SecurityError');
        },
      });
  });
  await page.goto(link);
  await join(page, 'Maya');
  await play(page, 'cat\n', 'won');
  expect(await page.locator('.row').first().innerText()).toMatch(/^c\W+a\W+t/);
  await expectSound(page);
  await press(page, 'Next puzzle');
  await untilStatus(page, 'playing');
  await giveUp(page);
  await press(page, 'See the summary');
  await press(page, 'Hand in');
  expect(await scan(page.getByRole('dialog').getByRole('img'))).toContain('#/r/');
  await page.keyboard.press('Escape');
  await page.context().setOffline(true);
  await press(page, 'Practise the ones I missed');
  await play(page, 'dgo\ndog\n', 'won');
});

test('a made round is listed, changed, set again in part and removed', async () => {
  const page = await app.visit('about:blank');
  await openRoundOf(page, MARKUP, ['cat', 'owl', 'dog']);
  await page.getByRole('checkbox', { name: 'owl' }).uncheck();
  await page.getByLabel('No hints').check();
  const link = await makeLink(page);
  await expectSound(page);
  const id = page.url().split('/').at(-1);
  await page.goBack();
  await page.getByRole('link', { name: 'Add a list' }).waitFor();
  await page.goForward();
  await page.getByRole('link', { name: 'Change it' }).click();
  await untilShown(page, '2 of 3 entries chosen');
  expect(await page.getByLabel('No hints').isChecked()).toBe(true);
  await page.goto(`/#/round/from/${id}/2`);
  await untilShown(page, '1 of 3 entries chosen');
  expect(await page.getByRole('checkbox', { name: 'dog' }).isChecked()).toBe(true);

  await page.goto(link);
  await join(page, '');
  await untilStatus(page, 'playing');
  await page.goto('/#/friends');
  await untilShown(page, '0 of 2 played');
  expect(await page.getByRole('link', { name: 'Results' }).getAttribute('href')).toBe(`#/class/${id}`);
  await expectSound(page);
  for (const left of [1, 0]) {
    await page.getByRole('button', { name: 'Remove:' }).first().click();
    await press(page, 'Remove');
    await eventually(() => page.locator('.kept-links li').count()).toBe(left);
  }
  await page.goto(`/#/made/${id}`);
  await untilShown(page, 'no longer kept here');
});

test('entries that do not suit the game are named and left out', async () => {
  const page = await app.visit('about:blank');
  await openRoundOf(page, 'Mixed', ['ice cream', 'crane', 'Siobhan']);
  await page.getByRole('radio', { name: 'Guess the Word' }).check();
  await untilShown(page, '2 of 3 entries chosen. 1 other does not suit this game.');
  expect(await page.getByRole('checkbox', { name: /ice cream.*one word/ }).isDisabled()).toBe(true);
  await press(page, 'None');
  await press(page, 'Make the link');
  await untilShown(page, 'Choose at least one entry');
  await press(page, 'All');
  await makeLink(page);
  await untilShown(page, 'Not in the dictionary: entry 2.');
});

test('from a long list 50 are drawn, and their code scans from a projector after a reload', async () => {
  const page = await app.visit('about:blank', {
    viewport: { width: 1280, height: 800 },
    colorScheme: 'dark',
  });
  await openRoundOf(page, 'Long', wordsOf(500));
  await untilShown(page, '50 of 500 entries chosen. That is the most.');
  expect(await page.locator('.picker [type="checkbox"]:not(:checked)').first().isDisabled()).toBe(true);
  const link = await makeLink(page);
  await press(page, 'Show it large');
  await page.getByRole('dialog').waitFor();
  await page.reload();
  const code = page.getByRole('dialog').getByRole('img');
  expect((await code.boundingBox()).height).toBeGreaterThan(680);
  expect(await scan(code)).toBe(link);
  await expectSound(page);
});

test('any entry of a long list can be found and chosen', async () => {
  const page = await app.visit('about:blank');
  await openRoundOf(page, 'Long', wordsOf(500));
  await press(page, 'Draw 10');
  await untilShown(page, '10 of 500');
  await press(page, 'None');
  await page.getByLabel('Find an entry').fill('number 499');
  await page.getByRole('checkbox', { name: 'word number 499' }).check();
  const friend = await app.visit(await makeLink(page));
  await play(friend, 'wordnumbe', 'won');
  await untilShown(friend, 'word number 499');
});

test('a round that is too long for a QR code says so, and its link works', async () => {
  const page = await app.visit('about:blank');
  await openRoundOf(page, 'Wordy', wordsOf(50, `\t${'x'.repeat(200)}`));
  const link = await makeLink(page);
  await untilShown(page, 'too long for a QR code');
  expect(await page.getByRole('img', { name: 'QR code' }).count()).toBe(0);
  const pupil = await app.visit(link);
  await join(pupil, '');
  await play(pupil, 'wordnumbe', 'won');
});

test('a summary that version 1 kept opens with no connection', async () => {
  const page = await app.visit('/#/friends');
  const key = `last-word.link.1.${LINKS.round.slice(-16)}`;
  await page.evaluate((item) => localStorage.setItem(...item), [key, JSON.stringify(VISIT)]);
  await page.route('**/api/**', (route) => route.abort());
  await page.goto(`/#/c/${LINKS.round}`);
  await pick(page, 'Maya');
  await untilShown(page, '2 of 3 solved');
  await press(page, 'Show my answers');
  await eventually(async () => (await rowsOf(page))[1]).toEqual(['phở 100% 🍜', 'Missed', '3', '1']);
});
