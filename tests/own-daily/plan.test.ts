import { afterAll, beforeAll, expect, test } from 'vitest';
import { likelyLength } from '../../web/features/friends/daily/link-length.ts';
import { entryOf, planOf } from '../../web/features/friends/daily/plan.ts';
import { startServer } from '../support/server.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const WORD = { mode: 'guess-the-word' };
const listOf = (text) => text.split(',').map((each) => ({ text: each }));

test('an entry that the mode cannot play is left out with the reason', () => {
  const { days, leftOut } = planOf(listOf('robin,ox,barn owl,wren'), WORD);
  expect(days.flat()).toEqual(listOf('robin,wren'));
  expect(leftOut.map(({ text, refusal }) => [text, Boolean(refusal)])).toEqual([
    ['ox', true],
    ['barn owl', true],
  ]);
});

test('a day of several boards has different words of one length', () => {
  const rules = { ...WORD, language: 'es', boards: 2 };
  const { days, leftOut } = planOf(listOf('papa,papá,perro,gato,pato'), rules);
  expect(days.map((day) => entryOf(day, rules, true).secret)).toEqual(['papa gato', 'papá pato']);
  expect(leftOut).toEqual([{ text: 'perro' }]);
});

test('a clue hides its own word, fits its room, and can be left out', () => {
  const day = [
    { text: 'robin', clue: 'A robin sings' },
    { text: 'crane', clue: '🐦'.repeat(100) },
  ];
  expect(entryOf(day, WORD, true).clue).toMatch(/^A ____ sings · (🐦){92}…$/u);
  expect(entryOf(day, WORD, false).clue).toBeUndefined();
});

test.each([
  [1, WORD, { secret: 'robin' }],
  [366, WORD, { secret: 'robin', clue: 'Sings all winter, “red” in front' }],
  [40, { ...WORD, boards: 4 }, { secret: 'wren crow swan rook' }],
  [366, { mode: 'classic', language: 'ru' }, { secret: 'белая ворона', clue: 'Не такой, как все' }],
])('the length of a link of %i days of %j is foretold', async (days, rules, entry) => {
  const round = { ...rules, title: 'Club', start: '2026-12-01', entries: Array(days).fill(entry) };
  expect(likelyLength(round)).toBe((await server.post('/api/links', round)).body.link.length);
});
