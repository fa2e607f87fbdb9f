// Reads generated results. It is a process of its own, so that generated.test.ts can cap its time and memory.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { boardOf } from '../../shared/game/board.ts';
import { DIGITS, unlessMisfit } from '../../shared/results/bits.ts';
import { findResults } from '../../shared/results/find.ts';
import { pack } from '../../shared/results/layout.ts';
import { framed, readMessage, writeMessage } from '../../shared/results/message.ts';
import { unpackMoves } from '../../shared/results/moves.ts';
import { cleanName } from '../../shared/results/name.ts';
import { MAX_MESSAGE } from '../../shared/results/result.ts';
import { openResult } from '../../shared/results/seal.ts';
import { FOUR, hangmanGames, messageOf, ROUND, SENDER, WEEK } from './samples.ts';

const [seed, numRuns] = process.argv.slice(2).map(Number);
const PUZZLES = [WEEK[0], FOUR, ...hangmanGames(1)];
const MESSAGES = [
  messageOf({ kind: 'daily', id: 'guess-the-word' }, WEEK),
  messageOf({ kind: 'daily', id: 'own-Ab-_1234' }, hangmanGames(3), { ...SENDER, name: 'Zoë 🙂' }),
  ...PUZZLES.map((game) => messageOf({ kind: 'challenge', id: ROUND.id }, [game])),
  messageOf(ROUND, hangmanGames(3)),
];

/** Runs of ones make the largest numbers, and runs of zeros the most fields. */
const digits = fc.oneof(
  { weight: 4, arbitrary: fc.string({ unit: fc.constantFrom(...DIGITS), maxLength: 3 }) },
  fc.string({ unit: fc.constantFrom(...DIGITS), maxLength: 60, size: 'max' }),
  fc.tuple(fc.constantFrom(...'A_'), fc.nat(MAX_MESSAGE)).map(([digit, count]) => digit.repeat(count)),
);

/** One of the texts, with up to three parts replaced, put in or taken out. */
const edited = (texts, parts) =>
  fc
    .tuple(
      fc.constantFrom(...texts),
      fc.array(fc.tuple(fc.noBias(fc.nat()), parts, fc.nat(3)), { maxLength: 3 }),
    )
    .map(([start, edits]) =>
      edits.reduce((text, [roll, part, how]) => {
        const at = roll % (text.length + 1);
        return text.slice(0, at) + part + text.slice(at + [part.length, part.length, 0, 9][how]);
      }, start),
    );

const seen = new Set();
const holds = (arbitrary, check) => fc.assert(fc.property(arbitrary, check), { seed, numRuns });

// Anybody can write a valid checksum.
holds(edited(MESSAGES.map(pack), digits), (fields) => {
  const read = readMessage(framed(fields.slice(0, MAX_MESSAGE)));
  seen.add(typeof read === 'string' ? read : 'read');
  if (typeof read === 'string') return;
  assert.equal(read.sender.name, cleanName(read.sender.name));
  assert.deepEqual(readMessage(writeMessage(read)), read);
  for (const { secret } of PUZZLES) if (openResult(read.results[0] ?? {}, secret)) seen.add('opened');
});

// Whoever knows the answer can write a valid tag.
holds(fc.tuple(fc.array(digits), fc.constantFrom(...PUZZLES)), ([parts, puzzle]) => {
  const game = unlessMisfit(() => unpackMoves(parts.join('').slice(0, MAX_MESSAGE).padEnd(80, 'A'), puzzle));
  if (game) seen.add(boardOf(game).status);
});

// Whatever a chat does to its links, nothing is found that was not sent.
const texts = MESSAGES.map(writeMessage);
const noise = fc.oneof(
  digits,
  fc.string({ unit: 'binary' }),
  fc.constantFrom('#/r/', '%23%2Fr%2F', '\n', '=\r\n', '\n> > ', '\u200b'),
);
holds(edited([texts.map((text) => `Ann: https://example.org/#/r/${text}\n`).join('')], noise), (chat) => {
  const { messages, faults } = findResults(chat);
  for (const fault of faults) seen.add(fault);
  for (const message of messages) assert(texts.includes(writeMessage(message)));
});

// The worst that fits in a megabyte.
for (const unit of ['#/r/', '#/r/1rv', '#=\n', '\n> ', ' ', 'A', `#/r/${framed('_'.repeat(2000))}`])
  assert.deepEqual(findResults(`#/r/1rv${unit.repeat(1e6 / unit.length)}`).messages, []);

console.log([...seen].sort().join(' '));
