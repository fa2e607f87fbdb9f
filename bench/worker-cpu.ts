// CPU time of the first request that an isolate ever sees, HTTP handling included.
import { setTimeout as sleep } from 'node:timers/promises';
import { WORD_LANGUAGES } from '../shared/game/language.ts';
import { MAX_DAYS, MAX_ENTRIES } from '../shared/links/limits.ts';
import { FIRST_DAILY } from '../shared/series.ts';
import { startIsolates } from '../tests/support/isolates.ts';
import { lexiconIn } from '../tests/support/lexicon.ts';
import type { Row } from './row.ts';
import { bodyOf, cpuClock, GAME, median } from './worker-runtime.ts';

const TARGET_MS = 5;
const RUNS = 5;

const word = (options) => ({ mode: 'guess-the-word', ...options });
const classic = (options) => ({ mode: 'classic', ...options });

// Each case prepares on another isolate, and gives the request to time as a function of where to send it.
const post = (path, body) => (isolate) => isolate.post(path, body);

const game =
  (deal, ...moves) =>
  async (other) => {
    let send = post('/api/games', deal);
    for (const move of moves) send = post('/api/moves', { token: (await bodyOf(send(other))).token, move });
    return send;
  };

const ROUND = classic({
  entries: Array(MAX_ENTRIES).fill({ secret: 'Crème brûlée', clue: 'A pudding with a crust' }),
});
const LONGEST = classic({
  entries: Array(MAX_ENTRIES).fill({
    secret: 'Příliš žluťoučký kůň úpěl ďábelské ódy. '.repeat(2),
    clue: 'Подсказка '.repeat(17),
  }),
});
const withLink =
  (path, body, round = ROUND) =>
  async (other) =>
    post(path, { ...body, ...(await bodyOf(other.post('/api/links', round))) });

const TWELVES = (await lexiconIn('en').answers(12)).map(({ text }) => text);

// The longest answer lists have 7 and 8 letters.
const CASES = {
  'a random game': game(word({ length: 8, level: 'tough' })),
  'a chosen phrase with accents': game(classic({ secret: 'Crème brûlée, s’il vous plaît' })),
  'the Guess the Word daily': game(word({ date: FIRST_DAILY })),
  'the Hangman daily': game(classic({ date: FIRST_DAILY })),
  '60 days of dailies': () => (isolate) => isolate.request(`/api/dailies?from=${FIRST_DAILY}&boards=4`),
  'a guess': game(word({ length: 8, difficulty: 'strict' }), { guess: 'notaries' }),
  'a Hangman guess': game(classic({ category: 'animals' }), { guess: 'e' }),
  'giving up': game(word({ length: 8 }), { giveUp: true }),
  'evil Guess the Word, first guess': game(word({ length: 8, evil: true }), { guess: 'notaries' }),
  'evil Guess the Word, second guess': game(
    word({ length: 7, evil: true }),
    { guess: 'buzzing' },
    { guess: 'retails' },
  ),
  'evil Hangman, a letter': game(classic({ length: 8, evil: true }), { guess: 'e' }),
  'evil Hangman, a whole word': game(
    classic({ length: 8, evil: true }),
    { guess: 'q' },
    { guess: 'notaries' },
  ),
  'the count hint': game(word({ length: 8 }), { guess: 'notaries' }, { hint: 'count' }),
  'the count hint in Hangman': game(classic({ length: 8 }), { guess: 'q' }, { hint: 'count' }),
  'the definition hint': game(word({ length: 8 }), { hint: 'definition' }),
  'the count after the definition': game(word({ length: 8 }), { hint: 'definition' }, { hint: 'count' }),
  'a random game of 32 boards': game(word({ boards: 32 })),
  'the daily of four boards': game(word({ boards: 4, date: FIRST_DAILY })),
  'the last turn at 32 boards of 12 letters': game(
    word({ secrets: TWELVES.slice(-32) }),
    ...TWELVES.slice(0, 43).map((guess) => ({ guess })),
  ),
  'making a link of 50 entries': () => post('/api/links', ROUND),
  'opening that link': withLink('/api/links/open'),
  'starting its last game': withLink('/api/games', classic({ entry: MAX_ENTRIES })),
  'making the longest link': () => post('/api/links', LONGEST),
  'opening the longest link': withLink('/api/links/open', {}, LONGEST),
};

const EIGHTS = (await lexiconIn('en').answers(8)).map(({ text }) => text);

/** Every day of it is open. */
const yearOf = (rules, secretOn, clue) => ({
  ...rules,
  start: '2020-01-01',
  entries: Array.from({ length: MAX_DAYS }, (_, day) => ({ secret: secretOn(day), clue: `${day} ${clue}` })),
});
const CLUE = 'An ordinary clue, of about as many letters as most clues have';
const YEARS = {
  words: yearOf(word(), (day) => EIGHTS[day], CLUE),
  phrases: yearOf(classic(), (day) => `Crème brûlée à la ${EIGHTS[day]}`, CLUE),
  'Russian words': yearOf(word({ language: 'ru' }), () => 'подсказка', 'Подсказка '.repeat(6)),
  'sets of four words': yearOf(word({ boards: 4 }), (day) => EIGHTS.slice(day, day + 4).join(' '), CLUE),
};
for (const [name, year] of Object.entries(YEARS)) {
  Object.assign(CASES, {
    [`an own daily of 366 clued ${name}, making`]: () => post('/api/links', year),
    [`an own daily of 366 clued ${name}, opening`]: withLink('/api/links/open', {}, year),
    [`an own daily of 366 clued ${name}, starting`]: withLink(
      '/api/games',
      { mode: year.mode, entry: MAX_DAYS },
      year,
    ),
  });
}

for (const language of WORD_LANGUAGES.filter((code) => code !== 'en')) {
  const answers = await lexiconIn(language).answers(8);
  const guess = answers.findLast(({ text }) => /[^a-z]/i.test(text)).text;
  const options = { language, length: 8 };
  Object.assign(CASES, {
    [`${language}, the Hangman daily`]: game(classic({ language, date: FIRST_DAILY })),
    [`${language}, 60 days of dailies`]: () => (isolate) =>
      isolate.request(`/api/dailies?from=${FIRST_DAILY}&language=${language}&boards=4`),
    [`${language}, evil Guess the Word`]: game(word({ ...options, evil: true }), { guess }),
    [`${language}, evil Hangman`]: game(classic({ ...options, evil: true }), { guess: 'e' }),
    [`${language}, the definition hint`]: game(word(options), { hint: 'definition' }),
  });
}

async function firstRequestMs(prepare) {
  const { isolates, stop } = await startIsolates(Array(RUNS + 1).fill(GAME));
  try {
    const [other, ...fresh] = isolates;
    const send = await prepare(other);
    // In production the process is long-lived and only the isolate is new.
    await bodyOf(send(other));
    const cpu = cpuClock();
    const times = [];
    for (const isolate of fresh) {
      await sleep(20);
      const before = cpu();
      await bodyOf(send(isolate));
      await sleep(20);
      times.push(cpu() - before);
    }
    return median(times);
  } finally {
    await stop();
  }
}

/** Only the cases whose names match, if `only` is given. */
export async function measure(only = /./): Promise<Row[]> {
  const row = { target: `≤ ${TARGET_MS} ms`, baseline: 'the free plan allows 10' };
  if (process.platform !== 'linux')
    return [{ ...row, what: 'Worker CPU', measured: 'not measured: needs Linux' }];
  const rows: Row[] = [];
  for (const [name, prepare] of Object.entries(CASES).filter(([name]) => only.test(name))) {
    const ms = await firstRequestMs(prepare);
    rows.push({
      ...row,
      what: `First request's CPU: ${name}`,
      measured: `${ms.toFixed(1)} ms`,
      met: ms <= TARGET_MS,
    });
  }
  return rows;
}
