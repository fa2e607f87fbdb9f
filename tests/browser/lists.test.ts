import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { eventually, useApp, violations } from '../support/browser.ts';
import { button, pickFile, saveList } from '../support/lists.ts';
import { stored } from '../support/player.ts';

const app = useApp();

const textOf = (page, selector) => eventually(() => page.locator(selector).allInnerTexts());
const entriesOf = async (page) => (await stored(page, 'lists')).map(({ entries }) => entries);

/** Until `mendStorage`, every write fails as it does on a full disk. */
const fillStorage = (page) =>
  page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.mendStorage = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });

test.each(['light', 'dark'])(
  'a file is previewed, saved and edited, accessibly in %s',
  async (colorScheme) => {
    const page = await app.visit('/#/lists', { colorScheme });
    const csv = '\ufeffZoo trip\r\nWord;Clue\r\ncafé;coffee\r\nice cream;\r\n42;\r\nCAFÉ;\r\n';
    await pickFile(page, Buffer.from(csv, 'utf16le'));
    await page.getByText('2 entries found, 4 skipped.').waitFor();
    await page.getByText('Read it another way').click();
    await textOf(page, '.skipped td:not(:last-child)').toEqual([
      '1',
      'Zoo trip\nTaken as a heading.',
      '2',
      'Word, Clue\nTaken as a heading.',
      '5',
      '42\nAn entry needs at least one letter.',
      '6',
      'CAFÉ\nAlready on line 3.',
    ]);
    expect(await stored(page, 'lists')).toEqual([]);
    expect(await violations(page)).toEqual([]);

    await button(page, 'Save list').click();
    await textOf(page, '[data-word-count="2"] header').toEqual([
      'Zoo trip\n\n2 entries · 1 for Guess the Word',
    ]);
    await textOf(page, ':focus').toEqual(['Zoo trip']);
    expect(await violations(page)).toEqual([]);

    await page.getByRole('link', { name: 'Edit' }).click();
    await button(page, 'Edit café').waitFor();
    expect(await violations(page)).toEqual([]);
    await button(page, 'Edit café').click();
    expect(await violations(page)).toEqual([]);
  },
);

test('a text says how it was read, and can be read the other way', async () => {
  const page = await app.visit('/#/lists');
  await page.locator('textarea').fill('cat, a pet');
  await page.getByText('Read as entries and their clues, separated by commas.').waitFor();
  await page.getByText('Read it another way').click();
  await page.getByLabel('Several entries').check();
  await button(page, 'Save list').click();
  await eventually(() => entriesOf(page)).toEqual(['cat\na pet']);
});

test('neither of two readings is saved until one is chosen, and the preview is edited in place', async () => {
  const page = await app.visit('/#/lists');
  await page.locator('textarea').fill('Tricky:\nMonday, becuase, friend, cat, people and said');
  await button(page, 'Save list').click();
  await page.getByRole('alert').getByText('Choose one of the readings first.').waitFor();
  expect(await stored(page, 'lists')).toEqual([]);
  await page.locator('[data-reading="5"]').waitFor();
  await page.locator('[data-reading="6"]').click();

  await button(page, 'Make “Monday” the title').press('Enter');
  await button(page, 'Remove cat').press('Enter');
  await button(page, 'Remove friend').press('Enter');
  await textOf(page, ':focus').toEqual([expect.stringMatching(/^Restore/)]);
  await page.keyboard.press('Enter');
  await button(page, 'Restore Tricky:').press('Enter');
  await button(page, 'becuase').press('Enter');
  await page.getByLabel('Entry', { exact: true }).fill('SAID');
  await page.keyboard.press('Enter');
  await page.getByText('Already in the list.').waitFor();
  expect(await violations(page)).toEqual([]);
  // What is typed counts without Done.
  await page.getByLabel('Entry', { exact: true }).fill('because');
  await button(page, 'Save list').click();
  await eventually(() => stored(page, 'lists')).toMatchObject([
    { title: 'Monday', entries: 'Tricky\nbecause\nfriend\npeople\nsaid' },
  ]);
});

test('a workbook is read, once its sheet is chosen', async () => {
  const page = await app.visit('/#/lists');
  // Long enough that the library would unpack it in a worker of its own.
  const long = Array.from({ length: 20_000 }, (_, at) => [`w${at}`]);
  const sheets = [
    { sheet: 'All', data: long },
    {
      sheet: 'Week 2',
      data: [
        ['Word', 'Clue'],
        ['café', 'coffee'],
      ],
    },
  ];
  await pickFile(page, await writeWorkbook(sheets).toBuffer(), 'spellings.xlsx');
  await page.locator('[data-reading="20000"]').waitFor();
  await page.locator('[data-reading="1"]').click();
  await button(page, 'Save list').click();
  await eventually(() => stored(page, 'lists')).toMatchObject([{ title: 'Week 2', entries: 'café\tcoffee' }]);
});

test('saving at once keeps the last thing typed, and leaving the screen loses nothing', async () => {
  const page = await app.visit('/#/lists');
  await page.locator('textarea').fill('cat');
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('heading', { name: 'Settings' }).waitFor();
  await page.goBack();
  await button(page, 'Save list').waitFor();
  await page.locator('textarea').pressSequentially('owl\n');
  await button(page, 'Save list').click();
  await eventually(() => entriesOf(page)).toEqual([expect.stringMatching(/owl.*cat|cat.*owl/s)]);
});

test('a dropped file and a very long paste are read', async () => {
  const page = await app.visit('/#/lists');
  await page.locator('textarea').evaluate((area) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['cat\nowl'], 'pets.txt'));
    area.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await page.getByText('2 entries found.').waitFor();
  expect(await page.getByLabel('Name').inputValue()).toBe('pets');

  await button(page, 'Clear').click();
  await page.locator('textarea').evaluate((area) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', Array.from({ length: 9000 }, (_, at) => `w${at}`).join('\n'));
    area.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  await page.getByText('9,000 entries found.').waitFor();
  await page.getByLabel('Page', { exact: false }).last().fill('450');
  await page.keyboard.press('Enter');
  await page.getByRole('cell', { name: 'w8999', exact: true }).waitFor();
  expect(await stored(page, 'lists')).toEqual([]);
});

test('a file that cannot be read gets its cause and a way out', async () => {
  const page = await app.visit('/#/lists');
  for (const [name, bytes, message] of [
    ['a.xlsx', Buffer.from('PK\x03\x04\0'), /damaged.*CSV UTF-8/],
    ['b.csv', Buffer.from('cat\ncafé', 'latin1'), /Line 2 .*not UTF-8.*the workbook itself/],
    ['c.txt', Buffer.alloc(10_000_001, 'a\n'), /over 10 MB/],
  ]) {
    await pickFile(page, bytes, name);
    await page.getByRole('alert').filter({ hasText: message }).waitFor();
    expect(await button(page, 'Save list').count()).toBe(0);
  }
});

test('a list is renamed, changed and added to', async () => {
  const page = await app.visit('/#/lists');
  await page.goto(`/#/lists/${await saveList(page, 'cat\nowl\nfox')}`);
  await button(page, 'Rename').click();
  await page.keyboard.press('Control+a');
  await page.keyboard.type('Pets\n');
  await page.getByRole('heading', { name: 'Pets' }).waitFor();

  await button(page, 'Edit cat').click();
  await page.getByLabel('Entry', { exact: true }).fill('OWL');
  await page.keyboard.press('Enter');
  await page.getByText('Already in the list.').waitFor();
  await page.getByLabel('Entry', { exact: true }).fill('cow');
  await page.getByLabel('Clue').fill('it moos');
  await button(page, 'Save').click();
  await button(page, 'Edit owl').click();
  await button(page, 'Remove').click();

  await page.getByText('“owl” was removed.').waitFor();
  await page.locator('textarea').fill('fox, hen, pig');
  await page.getByText('2 entries found, 1 skipped.').waitFor();
  await button(page, 'Add to the list').click();
  await eventually(() => stored(page, 'lists')).toMatchObject([
    { title: 'Pets', entries: 'cow\tit moos\nfox\nhen\npig' },
  ]);
});

test('an export opens as the same list on another device, and a deletion can be undone', async () => {
  const page = await app.visit('/#/lists');
  await page.locator('textarea').fill('=cmd\t+1, or so\ncafé');
  await page.getByLabel('Name').fill('Week 3: 12/01 "hard"');
  await page.getByLabel('Use as the dictionary').check();
  await button(page, 'Save list').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const other = await app.visit('/#/lists');
  await pickFile(other, readFileSync(await file.path()), file.suggestedFilename());
  await button(other, 'Save list').click();
  await eventually(() => stored(other, 'lists')).toMatchObject([
    { title: 'Week 3: 12/01 "hard"', isDictionary: true, entries: '=cmd\t+1, or so\ncafé' },
  ]);

  const before = await stored(page, 'lists');
  await button(page, 'Delete').click();
  await textOf(page, ':focus').toEqual(['Undo']);
  expect(await stored(page, 'lists')).toEqual([]);
  await page.keyboard.press('Enter');
  await eventually(() => stored(page, 'lists')).toEqual(before);
});

test('full storage says so, and loses nothing typed', async () => {
  const page = await app.visit('/#/lists');
  await page.locator('textarea').fill('cat\nowl');
  await page.getByLabel('Name').fill('Pets');
  await fillStorage(page);
  await button(page, 'Save list').click();
  await page.getByText('storage is blocked or full').waitFor();
  await page.evaluate(() => void mendStorage());
  await button(page, 'Save list').click();
  await eventually(() => stored(page, 'lists')).toMatchObject([{ title: 'Pets', entries: 'cat\nowl' }]);
});

test('blocked storage says so on arrival', async () => {
  const profile = await app.profile();
  await profile.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  const page = await profile.newPage();
  await page.goto('/#/lists');
  await textOf(page, '.page > .error').toEqual([expect.stringContaining('blocks storage')]);
});

test('a list from a newer version is reported and left alone', async () => {
  const page = await app.visit('/#/lists');
  await saveList(page, 'cat');
  const newer = { version: 2, id: 'zz-newer' };
  await page.evaluate(
    (record) =>
      new Promise((resolve) => {
        indexedDB.open('last-word').onsuccess = ({ target: { result: db } }) => {
          db.transaction('lists', 'readwrite').objectStore('lists').put(record).transaction.oncomplete = () =>
            resolve();
        };
      }),
    newer,
  );
  await page.reload();
  await page.getByText('A saved list is damaged').waitFor();
  await page.waitForSelector('[data-word-count="1"]');
  expect(await stored(page, 'lists')).toContainEqual(newer);
});

test('a title or a pair that looks like any other line is not misread in silence', async () => {
  const page = await app.visit('/#/lists');
  const words = page.locator('.importer textarea');
  await words.fill('Weather\nCloud\nThunder');
  await page.getByText(/The first line, “Weather”, is read as an entry/).waitFor();
  await button(page, 'Make “Weather” the title').click();
  await page.getByText('2 entries found').waitFor();
  expect(await page.getByText('is read as an entry').count()).toBe(0);

  await words.fill('pair – pear\nsea – see');
  await page.getByText(/“pair” is read as an entry, and “pear” as its clue/).waitFor();
});
