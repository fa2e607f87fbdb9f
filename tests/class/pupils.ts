// A teacher's round, and what her class hands in.
import { boardOf } from '../../shared/game/board.ts';
import { shortIdOf } from '../../shared/results/ids.ts';
import { writeMessage } from '../../shared/results/message.ts';
import { gameOf, messageOf } from '../results/samples.ts';
import { putRecords } from '../support/database.ts';

export const WORDS =
  `because friend island answer special thought library minute certain promise accident believe
  bicycle breath calendar caught century circle complete consider continue decide describe different difficult disappear
  early earth eight enough exercise experience famous favourite february forward fruit grammar group guard guide heard
  heart height history imagine increase important interest knowledge`.split(/\s+/);

const NAMES =
  `Amara Ben Chloé Dev Elif Farid Grace Hugo Isla Jakub Kiran Lucía Mia Noah Olu Priya Quinn Rosa Sami Tomasz
  Uma Viktor Wen Ximena Yusuf Zoë Alfie Bea Caleb Dara Ezra Freya Gus Hana Maximilian-Alexander`.split(/\s+/);

export const roundOf = (count, more = {}) => ({
  mode: 'classic',
  title: 'Week 3 spellings',
  entries: WORDS.slice(0, count).map((secret) => ({ secret })),
  ...more,
});

export function madeOf(round, link = '20-AQxxAb-_1234567890ab') {
  return { version: 1, id: shortIdOf(link), link, round, anyLetters: [], madeAt: 1 };
}

/** A game of Classic with so many misses first, which six lose. */
export function played(secret, misses, isHinted = false) {
  const wrong = [...'zqxjkvwpbmfy'].filter((letter) => !secret.includes(letter)).slice(0, misses);
  const game = gameOf({ mode: 'classic', budget: 6 }, secret, [...wrong, ...new Set(secret.slice(0, 1))]);
  const [next, ...rest] = [...new Set(secret)].slice(1);
  const hint = { hint: 'letter', letter: next, position: secret.indexOf(next) + 1 };
  for (const move of [isHinted ? hint : { guess: next }, ...rest.map((guess) => ({ guess }))])
    if (boardOf(game).status === 'playing') game.moves.push(move);
  return game;
}

export const senderOf = (number, name = NAMES[number % NAMES.length]) => ({
  id: String(number).padStart(7, 'p'),
  name,
});

export const handInOf = (made, sender, games) => messageOf({ kind: 'round', id: made.id }, games, sender);

export const addressOf = (message) => `https://last-word.example.workers.dev/#/r/${writeMessage(message)}`;

/** Pupils of mixed ability at words of mixed difficulty, the same each time. */
export const classOf = (made, count) =>
  Array.from({ length: count }, (_, pupil) => {
    const games = made.round.entries.map(({ secret }, at) => {
      const misses = ((pupil * 7 + at * 5 + pupil * at) % 4) + (pupil % 3) + ((at * at) % 7) - 2;
      return played(secret, Math.min(6, Math.max(0, misses)), (pupil + at * 3) % 11 === 0);
    });
    return handInOf(made, senderOf(pupil), games);
  });

/** Puts the round on the page's device, as making it there would, and opens its results. */
export async function openClass(page, made) {
  await page.goto(`/#/class/${made.id}`);
  await page.getByText('was not made on this device').waitFor();
  await putRecords(page, 'madeLinks', [made]);
  await page.reload();
}

export async function paste(page, text) {
  await page.getByLabel('Paste their links').fill(text);
  await page.getByRole('button', { name: 'Add', exact: true }).click();
}
