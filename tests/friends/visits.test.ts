import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { voiceFor } from '../../web/features/friends/voice.ts';
import OLD from '../fixtures/link-visit-1.json';
import MADE from '../fixtures/made-link-1.json';
import VISIT from '../fixtures/visit-1.json';

const local = Object.create({
  getItem: (key) => local[key] ?? null,
  setItem: (key, value) => Object.assign(local, { [key]: value }),
  removeItem: (key) => delete local[key],
});
vi.stubGlobal('localStorage', local);
vi.stubGlobal('navigator', {});
vi.stubGlobal('addEventListener', () => {});

const { allMade, madeLinks } = await import('../../web/storage/made-links.ts');
const { heldHere, latestSitting } = await import('../../web/storage/sitting.ts');
const { slotKey } = await import('../../web/storage/slot.ts');
const { isGameWithheld, withoutWithheld } = await import('../../web/storage/withheld.ts');
const { findVisit, keepVisit, mergeVisits, slotOfEntry, slotOfPractice, visits } = await import(
  '../../web/storage/visits.ts'
);

const [MAYA, TOM] = VISIT.players;

beforeEach(() => visits.remove([VISIT.id]));

test('the stored formats open, and a record under another link’s id does not', async () => {
  await madeLinks.keep(MADE);
  await keepVisit(VISIT);
  expect([await allMade(), await visits.all()]).toEqual([[MADE], [VISIT]]);
  expect([madeLinks.isSound({ ...MADE, id: 'other' }), visits.isSound({ ...VISIT, id: 'other' })]).toEqual([
    false,
    false,
  ]);
});

test('a visit of release 1.0.0 is taken in whole and once, with its games’ slots', async () => {
  const players = [...OLD.players, { name: '', results: [] }];
  local[`last-word.link.1.${VISIT.id}`] = JSON.stringify({ ...OLD, players });
  local['last-word.link.1.damaged'] = '{';
  const [visit, ...others] = await visits.all();
  expect([visit, others]).toMatchObject([{ id: VISIT.id, opened: OLD.opened, players }, []]);
  expect(visit.players.map((player) => slotKey(slotOfEntry(visit, player, 2)))).toEqual([
    `link/${VISIT.id}/0/2`,
    `guest/${VISIT.id}/1/2`,
  ]);
  expect(Object.keys(local).filter((key) => key.includes('.link.'))).toEqual(['last-word.link.1.damaged']);

  await keepVisit({ ...visit, link: VISIT.link, players: [] });
  expect(await findVisit(VISIT.id)).toEqual({ ...visit, link: VISIT.link });
});

test('two copies merge, either way round, to every player at her furthest', () => {
  const { link: _, ...linkless } = VISIT;
  const one = { ...VISIT, players: [{ ...MAYA, results: [] }, TOM] };
  const other = { ...linkless, players: [MAYA] };
  expect([mergeVisits(one, other), mergeVisits(other, one)]).toEqual([VISIT, VISIT]);
});

test('a game is withheld until all others have played its entry, except in the sitting that played it', async () => {
  await keepVisit(VISIT);
  const withheld = (slotAt) =>
    Promise.all([0, 1, 2].map((at) => isGameWithheld({ slot: slotKey(slotAt(at)) })));
  const mayas = (at) => slotOfEntry(VISIT, MAYA, at);
  expect(await withheld(mayas)).toEqual([false, true, true]);
  expect(await withheld((at) => slotOfPractice(VISIT, MAYA, 'go', at))).toEqual([false, true, true]);
  expect(await withheld((at) => slotOfEntry(VISIT, TOM, at))).toEqual([false, false, false]);
  const rows = [0, 1].map((at) => ({ puzzle: slotKey(mayas(at)), answer: 'pie', opener: 'pie' }));
  expect(await withoutWithheld(rows)).toEqual([rows[0], { puzzle: rows[1].puzzle, answer: '•••' }]);

  latestSitting.keep({ id: 'now', round: VISIT.id, seat: MAYA.seat, from: 2 });
  expect(await withheld(mayas)).toEqual([false, true, true]);
  heldHere.value = 'now';
  expect(await withheld(mayas)).toEqual([false, true, false]);
});

test('a voice is the device’s own, of the language, and in the player’s accent if there is one', () => {
  const voices = [
    { lang: 'pt-BR', localService: true, default: true },
    { lang: 'pt_PT', localService: true, default: false },
    { lang: 'pl-PL', localService: false, default: false },
  ];
  const found = [
    voiceFor('pt', voices, ['pt-PT']),
    voiceFor('pt', voices, ['en']),
    voiceFor('pl', voices, ['pl-PL']),
  ];
  expect(found).toEqual([voices[1], voices[0], undefined]);
});
