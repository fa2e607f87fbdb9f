// A family that plays the Daily Word, and the links that they send.
import { addDays } from '../../shared/calendar.ts';
import { writeMessage } from '../../shared/results/message.ts';
import { resultOf } from '../../shared/results/seal.ts';
import { gameOf } from '../results/samples.ts';

export const WORD = { kind: 'daily', id: 'guess-the-word' };

const OPENERS = ['slate', 'round', 'chimp', 'gawky', 'fjord'];

/** Won on that turn, or lost after the fifth. */
export const gameIn = (turn, secret = 'crane') =>
  gameOf({ mode: 'guess-the-word', budget: 5 }, secret, [...OPENERS.slice(0, turn - 1), secret]);

export const senderOf = (name, id = name.padEnd(7, '_').slice(0, 7)) => ({ id, name });

/** `turns` are of the days up to `last`, with 0 for one that was not played. */
export function weekOf(sender, last, turns, { about = WORD, secret } = {}) {
  const results = turns.flatMap((turn, at) => {
    const date = addDays(last, at + 1 - turns.length);
    return turn ? resultOf(gameIn(turn, secret), { sender: sender.id, about, date }) : [];
  });
  return { sender, about, results };
}

export const hrefOf = (message) => `/#/r/${writeMessage(message)}`;

export const chatOf = (messages) =>
  messages
    .map(
      (message) =>
        `[07:41] ${message.sender.name}: Last Word: Daily Word\nWon in 3 of 5 turns\n⚪🟠⚪⚪🔵\n🔵🔵🔵🔵🔵\nhttps://last-word.example${hrefOf(message)}\n`,
    )
    .join('');
