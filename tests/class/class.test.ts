import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { beforeEach, expect, test, vi } from 'vitest';
import { openResult } from '../../shared/results/seal.ts';
import { hardestOf, registerOf } from '../../web/features/friends/class/register.ts';
import { csvOf } from '../../web/features/friends/class/spreadsheet.ts';
import { takeText } from '../../web/features/friends/class/take-text.ts';
import { handIns, handInsOf, mergePupils, removeHandInsOf } from '../../web/storage/hand-ins.ts';
import { gameOf, messageOf, WEEK } from '../results/samples.ts';
import { addressOf, handInOf, madeOf, played, roundOf, senderOf, WORDS } from './pupils.ts';

vi.hoisted(() => vi.stubGlobal('addEventListener', () => {}).stubGlobal('navigator', { userAgent: '' }));

const made = madeOf(roundOf(4));
const other = madeOf(roundOf(4), '20-AQxxZZ-_1234567890ab');

const linkOf = (sender, misses, of = made) =>
  addressOf(
    handInOf(
      of,
      sender,
      misses.map((count, at) => played(WORDS[at], count)),
    ),
  );

const take = async (...links) =>
  (await takeText(made, links.join('\n'), 'none')).map(({ text }) => text.replace(/\p{Cf}/gu, ''));

const register = async () => registerOf(made.round, await handInsOf(made.id), 'No name');

const grid = async () =>
  (await register()).rows.map(({ label, cells }) =>
    [label, ...cells.map((cell) => cell?.spent ?? '-')].join(' '),
  );

const [amara, ben] = [senderOf(0), senderOf(1)];

beforeEach(() => removeHandInsOf(made.id));

test('the same hand-in counts once, a fuller one adds to it, and what came first stands', async () => {
  const first = linkOf(amara, [1, 6]);
  expect(await take(first, `> ${first}`)).toEqual(['Added Amara: 1 of 4 solved']);
  expect(await take(first)).toEqual(['Amara is already here: 1 of 4 solved']);
  expect(await take(linkOf(amara, [0, 0, 2]))).toEqual(['Updated Amara: 2 of 4 solved']);
  expect(await take(first)).toEqual(['Amara is already here: 2 of 4 solved']);
  expect(await grid()).toEqual(['Amara 1 6 2 -']);
});

test('namesakes stay two, numbered as they came', async () => {
  const names = ['Sam', 'sam', 'Sam (2)', '', ''];
  const links = names.map((name, at) => linkOf(senderOf(9 - at, name), [at]));
  expect(await take('Here they are:', ...links)).toEqual(['Added 5 pupils.']);
  expect(await grid()).toEqual([
    'No name 3 - - -',
    'No name (2) 4 - - -',
    'Sam 0 - - -',
    'sam (2) 1 - - -',
    'Sam (2) (2) 2 - - -',
  ]);
});

test('what is refused says why, and costs the others nothing', async () => {
  await take(linkOf(amara, [1]));
  const whole = linkOf(ben, [0, 0, 0, 0]);
  const lives = gameOf({ mode: 'lives', budget: 6 }, 'because', 'becaus');
  expect(
    await take(
      whole.slice(0, -9),
      `${whole.slice(0, -1)}g`,
      linkOf(senderOf(2), [0], other),
      linkOf(senderOf(3), [0, 0, 0, 0, 0]),
      addressOf(handInOf(made, senderOf(4), [lives])),
      addressOf(messageOf({ kind: 'daily', id: 'guess-the-word' }, WEEK)),
      linkOf(senderOf(5), [3]),
    ),
  ).toEqual([
    'Added Farid: 1 of 4 solved',
    'The hand-in from Dev does not fit this round’s puzzles, so it was not added.',
    'The hand-in from Elif does not fit this round’s puzzles, so it was not added.',
    'The hand-in from Chloé belongs to another round, so it was not added.',
    'The result from Marion is of a daily or a challenge, so it was not added.',
    '1 link was cut short, and left out. Ask for the whole link.',
    '1 link was changed or damaged, and left out.',
  ]);
  expect(await take(whole.slice(0, -9))).toEqual([
    expect.stringContaining('cut short, so nothing was added'),
  ]);
  const lastWeek = [1, 2, 3, 4].map((number) => linkOf(senderOf(number), [0], other));
  expect(await take(...lastWeek)).toEqual(['4 links belong to other rounds or puzzles, and were left out.']);
  expect(await take('https://example.org/')).toEqual(['none']);
  expect(await grid()).toEqual(['Amara 1 - - -', 'Farid 3 - - -']);
  expect(await handInsOf(other.id)).toEqual([]);

  vi.spyOn(handIns, 'add').mockRejectedValueOnce(new Error('full'));
  expect(await take(whole)).toEqual([expect.stringContaining('not saved')]);
});

test('two devices agree, whichever imports from the other', async () => {
  await take(linkOf(amara, [1, 2]));
  const [pupil] = await handInsOf(made.id);
  const [one, two] = pupil.attempts;
  const copies = [
    pupil,
    { ...pupil, name: 'A', renamedAt: 5, attempts: [{ ...one, sealed: undefined, receivedAt: 1 }] },
    { ...pupil, name: '', receivedAt: 2, attempts: [{ ...two, spent: 0, sealed: 'abc' }] },
  ];
  for (const a of copies) for (const b of copies) expect(mergePupils(a, b)).toEqual(mergePupils(b, a));
  expect(mergePupils(pupil, copies[1])).toMatchObject({ name: 'A', attempts: [{ sealed: one.sealed }, two] });
  expect(mergePupils(pupil, copies[2])).toMatchObject({ name: 'Amara', receivedAt: 2 });
});

test('the hardest words go by the share of their players, and leave out what troubled nobody', async () => {
  await take(linkOf(amara, [6, 0, 1, 6]), linkOf(ben, [0, 0, 3]));
  const hardest = hardestOf(made.round, (await register()).columns);
  expect(hardest.map(({ secret }) => secret)).toEqual(['answer', 'because', 'island']);
});

test('names stay text in a spreadsheet', async () => {
  const names = ['=1+1', '@cmd', '007', '3/4', 'a;=b', 'O"Neil, Jo', 'True', 'Zoë'];
  await take(...names.map((name, at) => linkOf(senderOf(at, name), [2, 6])));
  const [head, ...rows] = Papa.parse(csvOf(made.round, await register()).trim(), { delimiter: ',' }).data;
  expect(head.slice(0, 7).join('|')).toBe(
    'Pupil|Solved|Played|Hints|because: Result|because: Misses|because: Hints',
  );
  expect(rows.map(([name]) => name).sort()).toEqual(
    ["'=1+1", "'@cmd", "'007", "'3/4", "a;'=b", 'O"Neil, Jo', "'True", 'Zoë'].sort(),
  );
  expect(rows.at(-1).join('|')).toBe('Zoë|1|2|0|Solved|2|0|Missed|6|0||||||');
});

test('a stored hand-in of version 1 opens, with its guesses', async () => {
  const stored = JSON.parse(readFileSync('tests/fixtures/hand-in-1.json', 'utf8'));
  await handIns.add([stored]);
  expect(await grid()).toEqual(['Amara K 1 6 - -']);
  const about = { kind: 'round', id: stored.round };
  const game = openResult(
    { ...stored.attempts[0], sender: stored.sender, about, mode: 'classic' },
    'because',
  );
  expect(game.moves.map(({ guess }) => guess).join('')).toBe('zbecaus');
});
