// Seeded games of several boards, and the plain solver that the coach is measured against.
import { relaxedTurns } from '../shared/game/modes.ts';
import type { BoardsPosition } from '../shared/solver/boards.ts';
import type { WordIds, WordTable } from '../shared/solver/word-table.ts';

export type Policy = (position: BoardsPosition) => number;

export const turnsFor = (length: number, boards: number): number => relaxedTurns(length) - 1 + boards;

/** The different secrets of each game, as numbers below `answers`. The generator is Mulberry32. */
export function deal(seed: number, games: number, boards: number, answers: number): number[][] {
  let state = seed;
  const draw = (): number => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * answers);
  };
  return Array.from({ length: games }, () => {
    const secrets = new Set<number>();
    while (secrets.size < boards) secrets.add(draw());
    return [...secrets];
  });
}

/** Gives a function from a game's secrets to the turns that the policy takes. Play goes on past the last turn. */
export function player(
  table: WordTable,
  answers: WordIds,
  opener: number,
  policy: Policy,
): (secrets: WordIds) => number {
  const opened = table.split(opener, answers);
  return (secrets) => {
    const budget = turnsFor(table.length, secrets.length);
    let open = secrets
      .filter((secret) => secret !== opener)
      .map((secret) => ({ secret, words: opened.get(table.reply(opener, secret)) ?? [] }));
    let turns = 1;
    for (; open.length > 0; turns++) {
      const guess = policy({ boards: open.map(({ words }) => words), turns: budget - turns });
      open = open
        .filter(({ secret }) => secret !== guess)
        .map(({ secret, words }) => {
          const reply = table.reply(guess, secret);
          return { secret, words: words.filter((word) => table.reply(guess, word) === reply) };
        });
    }
    return turns;
  };
}

/** Plays a board's only possible word if there is one, else the guess with the greatest sum of entropies. */
export function plainPolicy(table: WordTable): Policy {
  const count = table.words.length;
  const columns: (Uint8Array | Int32Array)[] = [];
  const columnOf = (answer: number): Uint8Array | Int32Array => {
    const column = table.solved < 256 ? new Uint8Array(count) : new Int32Array(count);
    for (let guess = 0; guess < count; guess++) column[guess] = table.reply(guess, answer);
    return column;
  };
  const sizes = new Int32Array(table.solved + 1);
  const kept = new Map<string, Float64Array>();

  function entropies(words: WordIds): Float64Array {
    const known = kept.get(words.join());
    if (known) return known;
    const replies = words.map((word) => (columns[word] ??= columnOf(word)));
    // What one more word in a family of each size adds to the sum of size × log size.
    const steps = Float64Array.from(
      words,
      (_, size) => (size + 1) * Math.log2(size + 1) - size * Math.log2(size || 1),
    );
    const bits = new Float64Array(count);
    for (let guess = 0; guess < count; guess++) {
      let total = 0;
      for (let at = 0; at < replies.length; at++) total += steps[sizes[replies[at][guess]]++];
      for (let at = 0; at < replies.length; at++) sizes[replies[at][guess]] = 0;
      bits[guess] = Math.log2(words.length) - total / words.length;
    }
    if (words.length >= 10 && kept.size < 1000) kept.set(words.join(), bits);
    return bits;
  }

  return ({ boards }) => {
    const sure = boards.find((words) => words.length === 1);
    if (sure) return sure[0];
    const total = new Float64Array(count);
    for (const bits of boards.map(entropies))
      for (let guess = 0; guess < count; guess++) total[guess] += bits[guess];
    const most = total.reduce((a, b) => Math.max(a, b)) - 1e-9;
    // Of equals it takes one that might solve a board, which is the stronger way to break the tie.
    return boards.flat().find((word) => total[word] >= most) ?? total.findIndex((bits) => bits >= most);
  };
}
