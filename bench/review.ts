// How soon the review appears on a CPU slowed 4×, for games that go badly.
// Chromium's throttle slows the page's thread but not a worker's, so it is not used: the whole wait is
// measured at full speed and counted four times, downloads and idle frames included.
import { boardOf } from '../shared/game/board.ts';
import type { Game } from '../shared/game/game.ts';
import { languageOf } from '../shared/game/language.ts';
import { range, relaxedTurns, WORD_LENGTHS } from '../shared/game/modes.ts';
import { gameOf, saveFinished } from '../tests/coach/saved-games.ts';
import { launchChromium } from '../tests/support/chromium.ts';
import { startServer } from '../tests/support/server.ts';
import { IN_LANGUAGE, PAGE } from './language.ts';
import type { Row } from './row.ts';
import { IS_SHORT, ms, quantile, repeat, SLOWDOWN } from './slow-page.ts';
import { ownAnswers } from './solver-lists.ts';

const RUNS = 3;
const LENGTHS = IS_SHORT ? [4, 12] : range(WORD_LENGTHS);
const BOARDS_LENGTHS = IS_SHORT ? [5] : [3, 5, 12];
const TARGET = 1000;
const BOARDS_TARGETS = [
  { boards: 4, target: 1000 },
  { boards: 32, target: 3000 },
];

/** Every turn is used, and each guess ignores the clues, which leaves the coach the most to do. */
function wordGame(length: number): Game {
  const [secret = '', ...others] = ownAnswers(length).toReversed();
  const budget = relaxedTurns(length);
  const step = Math.min(9, Math.floor(others.length / budget));
  const poor = others
    .filter((_, index) => index % step === 0)
    .sort((a, b) => new Set(a).size - new Set(b).size);
  return gameOf(secret, poor.slice(0, budget), { budget, ...IN_LANGUAGE });
}

/** Rare letters first, so that many words stay possible for many turns. */
function hangmanGame(length: number): Game {
  const secret = ownAnswers(length).slice(0, 101).at(-1);
  const all = ownAnswers(5).join('');
  const uses = (letter) => all.split(letter).length;
  const common = [...languageOf(IN_LANGUAGE).letters].sort((a, b) => uses(b) - uses(a));
  const letters = [...common.slice(-5), ...common.slice(0, -5)];
  const games = letters.map((_, last) =>
    gameOf(secret, letters.slice(0, last + 1), { mode: 'lives', budget: 12, ...IN_LANGUAGE }),
  );
  return games.find((game) => boardOf(game).status !== 'playing') as Game;
}

/** Every spare turn goes on a poor guess, and then come the secrets, so the boards stay open for longest. */
function boardsGame(boards: number, length: number): Game {
  const answers = ownAnswers(length);
  const spread = answers.filter((_, index) => index % 7 === 3);
  const secrets = (spread.length < boards ? answers : spread).slice(-boards);
  const poor = answers
    .filter((word, index) => index % 7 === 0 && !secrets.includes(word))
    .sort((a, b) => new Set(a).size - new Set(b).size);
  const budget = relaxedTurns(length) - 1 + boards;
  return gameOf(secrets.join(' '), [...poor.slice(0, budget - boards), ...secrets], {
    boards,
    budget,
    ...IN_LANGUAGE,
  });
}

/** Runs in the page, and times the way from a new address to the drawn review. */
function timeReview(address: string): Promise<number> {
  return new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver(() => {
      if (!document.querySelector('[data-review="ready"]')) return;
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document.body, { childList: true, subtree: true });
    location.hash = new URL(address, location.href).hash;
  });
}

async function timeOnce(browser, server, game: Game): Promise<number> {
  const page = await browser.newPage({ baseURL: server.url });
  await page.goto(PAGE);
  const address = await saveFinished(page, game);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.waitForLoadState('networkidle');
  const time = await page.evaluate(timeReview, address);
  await page.close();
  return Math.round(SLOWDOWN * time);
}

export async function measure(): Promise<Row[]> {
  const [server, browser] = await Promise.all([startServer(), launchChromium()]);
  const median = async (game) => quantile(await repeat(RUNS, () => timeOnce(browser, server, game)), 0.5);
  const rows = [];
  for (const length of LENGTHS) {
    const [word, hangman] = [await median(wordGame(length)), await median(hangmanGame(length))];
    rows.push({
      what: `Review at ${length} letters, × ${SLOWDOWN}: Guess the Word; Hangman`,
      measured: `${ms(word)}; ${ms(hangman)}`,
      target: `≤ ${ms(TARGET)}`,
      met: Math.max(word, hangman) <= TARGET,
    });
  }
  for (const { boards, target } of BOARDS_TARGETS) {
    const times = [];
    for (const length of BOARDS_LENGTHS) times.push(await median(boardsGame(boards, length)));
    rows.push({
      what: `Review at ${boards} boards, × ${SLOWDOWN}: ${BOARDS_LENGTHS.join('; ')} letters`,
      measured: times.map(ms).join('; '),
      target: `≤ ${ms(target)}`,
      met: Math.max(...times) <= target,
    });
  }
  await Promise.all([browser.close(), server.stop()]);
  return rows;
}
