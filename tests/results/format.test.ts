import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { review } from '../../shared/coach/review.ts';
import { boardOf } from '../../shared/game/board.ts';
import { BOARD_COUNTS } from '../../shared/game/board-counts.ts';
import { withMove } from '../../shared/game/game.ts';
import { updateGuess } from '../../shared/game/guess.ts';
import { LANGUAGE_CODES, languageOf } from '../../shared/game/language.ts';
import { MODES } from '../../shared/game/modes.ts';
import { isRefusal } from '../../shared/game/refusal.ts';
import { DIGITS } from '../../shared/results/bits.ts';
import { findResults } from '../../shared/results/find.ts';
import { newSenderId, shortIdOf } from '../../shared/results/ids.ts';
import { pack } from '../../shared/results/layout.ts';
import { framed, readMessage, writeMessage } from '../../shared/results/message.ts';
import { MAX_MESSAGE, ResultSchema } from '../../shared/results/result.ts';
import { openResult } from '../../shared/results/seal.ts';
import { SERIES_IDS } from '../../shared/results/tables.ts';
import { ALL_SERIES } from '../../shared/series.ts';
import { answersOf, chosenGames, played, randomGames, SEED } from '../support/games.ts';
import { lexicon } from '../support/lexicon.ts';
import { gameOf, hangmanGames, messageOf, ROUND, SENDER, WEEK } from './samples.ts';

const DAILY = { kind: 'daily', id: 'guess-the-word' };
const CHALLENGE = { kind: 'challenge', id: 'Ab-_1234' };
const ABOUTS = [CHALLENGE, ROUND, { kind: 'daily', id: 'own-Ab-_1234' }];
const TEXT = writeMessage(messageOf(DAILY, WEEK));

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: SEED, numRuns });
const dice = sample(fc.noBias(fc.nat()), 9973);
let rolls = 0;
const roll = (sides) => dice[rolls++ % dice.length] % sides;
const drawn = (letters, length) => Array.from({ length }, () => letters[roll(letters.length)]).join('');

function expectRoundTrip(begun) {
  const game = boardOf(begun).status === 'playing' ? withMove(begun, { giveUp: true }) : begun;
  const moves = game.moves.map((move) => ('text' in move ? { ...move, text: '' } : move));
  for (const about of ABOUTS) {
    const message = messageOf(about, [game]);
    const read = readMessage(writeMessage(message));
    expect(read).toEqual(message);
    const kept = v.parse(ResultSchema, JSON.parse(JSON.stringify(read.results[0])));
    const opened = openResult(kept, game.secret);
    expect(opened.moves).toEqual(moves);
    expect(opened.rules.difficulty ?? 'normal').toBe(game.rules.difficulty ?? 'normal');
    expect(boardOf(opened).status).toBe(boardOf(game).status);
  }
}

test('refereed games come back, with their hints and changes of difficulty', async () => {
  for (const { request, moves, luck } of sample(fc.oneof(randomGames, chosenGames), 150))
    expectRoundTrip((await played(request, moves, luck)).game);
  for (const boards of BOARD_COUNTS) {
    const hints = ['letter', 'count', 'definition'].map((hint) => ({ hint, board: boards }));
    expectRoundTrip((await played({ mode: 'guess-the-word', boards }, ['crane', ...hints], 0.3)).game);
  }
});

test.each(LANGUAGE_CODES)('every mode and number of boards comes back in %s', (language) => {
  const { letters } = languageOf({ language });
  const kinds = [...MODES.map((mode) => ({ mode })), ...BOARD_COUNTS.map((boards) => ({ boards }))];
  for (const { mode = 'guess-the-word', boards } of kinds) {
    const length = boards > 8 ? 5 : 3 + roll(10);
    const words = Array.from({ length: boards ?? 1 }, () => drawn(letters, length));
    const rules = { mode, language, boards, source: 'chosen', budget: 5 + (boards ?? 1) };
    let game = { rules, secret: words.join(' '), moves: [] };
    for (let turn = 0; turn < 20; turn++) {
      const typed = roll(5) ? drawn(letters, roll(2) ? 1 : length) : words[roll(words.length)];
      const next = updateGuess(game, typed);
      if (!isRefusal(next)) game = next;
    }
    expectRoundTrip(game);
  }
});

test('the coach says the same of an opened game as of the one that was played', async () => {
  const moves = ['slate', { hint: 'letter' }, { hint: 'count' }, 'crane'];
  const { game } = await played({ mode: 'guess-the-word', secret: 'crane' }, moves);
  const [result] = readMessage(writeMessage(messageOf(CHALLENGE, [game]))).results;
  expect(await review(openResult(result, 'crane'), lexicon)).toEqual(await review(game, lexicon));
});

test('no other answer, sender, day or claim opens a result', async () => {
  const [result] = readMessage(TEXT).results;
  expect((await answersOf(5)).filter((answer) => openResult(result, answer))).toEqual(['crane']);
  for (const change of [{ sender: 'AAAAAAA' }, { date: '2027-01-02' }, { spent: 3 }, { hints: 1 }])
    expect(openResult({ ...result, ...change }, 'crane')).toBeUndefined();
});

test('a hand-in has no marks, may have gaps, and its Hangman games are of one length', () => {
  const message = messageOf(ROUND, hangmanGames(50));
  const results = message.results.filter(({ entry }) => entry % 7 === 1);
  expect(readMessage(writeMessage({ ...message, results: [...results, ...results].reverse() }))).toEqual({
    ...message,
    results,
  });
  expect(results.filter(({ marks }) => marks)).toEqual([]);
  expect(new Set(message.results.map(({ sealed }) => sealed.length)).size).toBe(1);
  expect(readMessage(writeMessage(messageOf(ROUND, []))).results).toEqual([]);
});

test('a daily keeps its last week, with marks for the latest day', () => {
  const message = messageOf(DAILY, [...WEEK, ...WEEK]);
  message.results[6].late = true;
  const { results } = readMessage(writeMessage(message));
  expect(results.map(({ marks }) => !!marks)).toEqual([...Array(7).fill(false), true]);
  expect(results[0]).toMatchObject({ date: '2027-01-07', late: true });
});

test('links are short, and one that would pass the limit loses only moves', () => {
  expect(TEXT.length).toBeLessThanOrEqual(155);
  expect(writeMessage(messageOf(ROUND, hangmanGames(20))).length).toBeLessThan(470);
  const tries = [...'abcdef'].map((letter) => letter.repeat(80));
  const message = messageOf(ROUND, Array(50).fill(gameOf({ mode: 'classic', budget: 6 }, 'quiz', tries)));
  const text = writeMessage(message);
  expect(text.length).toBeLessThanOrEqual(MAX_MESSAGE);
  expect(readMessage(text).results.map(({ outcome }) => outcome)).toEqual(Array(50).fill('lost'));
  expect(message.results.every(({ sealed }) => sealed)).toBe(true);
});

test.each([
  ['\u202eZoë\u0000\n Иван 🙂\ud800', 'Zoë Иван 🙂'],
  ['🙂'.repeat(31), '🙂'.repeat(30)],
])('the name %j is cleaned', (name, clean) => {
  const message = messageOf(ROUND, [], { ...SENDER, name });
  expect(readMessage(writeMessage(message)).sender.name).toBe(clean);
});

test('a name is cleaned when read too', () => {
  const forged = framed(pack(messageOf(ROUND, [], { ...SENDER, name: 'A\u202e\u0007B' })));
  expect(readMessage(forged).sender.name).toBe('AB');
});

test('ids have their lengths, and every built-in series a number', () => {
  expect(newSenderId(() => 0.999)).toBe('_______');
  expect(shortIdOf('20-AAAA0123456789abcdef')).toBe('01234567');
  expect(SERIES_IDS).toEqual(expect.arrayContaining(ALL_SERIES.map(({ id }) => id)));
});

test('every cut and every changed character is refused', () => {
  const [cuts, changes] = [new Set(), new Set()];
  for (let at = 0; at < TEXT.length; at++) {
    cuts.add(readMessage(TEXT.slice(0, at)));
    for (const digit of DIGITS.replace(TEXT[at], ''))
      changes.add(readMessage(TEXT.slice(0, at) + digit + TEXT.slice(at + 1)));
  }
  expect([...cuts]).toEqual(['cut-short']);
  expect([...changes].sort()).toEqual(['altered', 'cut-short', 'oversized']);
  expect(readMessage(framed('AAAA', '2'))).toBe('newer');
  expect(readMessage(framed('A'.repeat(MAX_MESSAGE)))).toBe('oversized');
  expect(readMessage('A'.repeat(1e6))).toBe('oversized');
});

test.each([
  { date: '2026-11-30' },
  { outcome: 'lost' },
  { spent: 0, marks: undefined },
  { mode: 'classic', marks: undefined },
  { language: 'es' },
  { budget: 0, spent: 0, outcome: 'lost', marks: undefined },
])('a valid checksum does not let in %j', (change) => {
  const message = messageOf(DAILY, [WEEK[0]]);
  Object.assign(message.results[0], change);
  expect(readMessage(framed(pack(message)))).toBe('altered');
});

test('a chat gives up its results, however they were passed on', () => {
  const link = `https://example.org/#/r/${TEXT}`;
  const chat = [
    `(${link}).`,
    `_${link}_`,
    `https://filter.example/?url=${encodeURIComponent(link)}&x=1`,
    link.replace(/.{60}/g, '$&\r\n> '),
    link.slice(0, -9),
    'word'.repeat(200_000),
    link.replace(TEXT.slice(20, 24), 'oops'),
  ].join('\n');
  expect(findResults(chat)).toEqual({
    messages: Array(4).fill(readMessage(TEXT)),
    faults: ['cut-short', 'altered'],
  });
});

test('a link is found wherever mail wraps it, and in what chats export', () => {
  const link = `https://example.org/#/r/${TEXT}`;
  const wrapped = ['=\r\n', ' \r\n', '\n> > '].flatMap((wrap) =>
    [...link].map((_, at) => `${link.slice(0, at)}${wrap}${link.slice(at)}\nSent from my phone`),
  );
  const exported = [
    `\u200e[09/12/2026, 7:41:02\u202fAM] Ann: Daily Word\r\n${link} \u200e<This message was edited>`,
    `09/12/2026, 07:41 - Ann: ${link}\n09/12/2026, 07:42 - Bob: <Media omitted>`,
    `Loved “${link}”\ufffc`,
    `<a href=3D"${link}">Daily Word</a>`,
  ];
  const [chats, message] = [[...wrapped, ...exported], readMessage(TEXT)];
  expect(chats.map(findResults)).toEqual(chats.map(() => ({ messages: [message], faults: [] })));
});

test('version 1 opens, and is still what is written', () => {
  for (const { text, message, games } of JSON.parse(readFileSync('tests/fixtures/results-1.json', 'utf8'))) {
    expect(readMessage(text)).toEqual(message);
    expect(writeMessage(messageOf(message.about, games, message.sender))).toBe(text);
    for (const [at, { secret, moves }] of games.entries())
      expect(openResult(v.parse(ResultSchema, message.results[at]), secret).moves).toEqual(moves);
  }
});
