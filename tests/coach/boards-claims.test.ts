// Plays seeded games of several boards on made-up lists, and checks what the coach says against a brute-force count.
import { expect, test } from 'vitest';
import { BOARDS_REMARKS } from '#text/boards-coach.ts';
import { ownBoards } from '../../shared/coach/own-boards.ts';
import { reviewBoards } from '../../shared/coach/review-boards.ts';
import { boardOf } from '../../shared/game/board.ts';
import { isRefusal } from '../../shared/game/refusal.ts';
import { play } from '../../shared/referee/play.ts';
import { pick, shuffled } from '../../shared/referee/random.ts';
import { boardsSentencesFor, changeLineOf } from '../../web/features/coach/boards-sentence.ts';
import { bruteForceBoards } from './boards-brute-force.ts';
import { CLAIMS, claim, isMean, partOf } from './claims.ts';
import { lexiconWith, listsOf, seeded } from './made-up-lists.ts';

const GAMES = 600;
const TINY = 1e-9;

const isOnly = (at, word, board) => at.wordsOn(board).join() === word;
const isOneOf = (at, word, count, board) =>
  count > 1 && at.wordsOn(board).length === count && at.wordsOn(board).includes(word);
const isPair = (at, coach, yours) => coach === at.advised && yours === at.played && coach !== yours;
const advice = (kind, least, most) => ({
  pattern: CLAIMS[kind].pattern,
  holds: (at, move) => move === at.advised && move !== at.played && at.skill >= least && at.skill <= most,
});
const shared = (kind, holds) => ({ pattern: CLAIMS[kind].pattern, holds });

const BOARDS_CLAIMS = {
  sure: claim(
    'A sure word is always a good move',
    (at) =>
      at.skill === 100 && at.open.some(({ number }) => isOnly(at, at.played, number) && at.solves(number)),
  ),
  seemedSure: claim('A sound guess, but the secret was a word that the coach lacks', (at) =>
    at.open.some(({ number }) => isOnly(at, at.played, number) && !at.solves(number)),
  ),
  yoursOnlyWord: claim(
    'Your @ was the only word left for board # on the coach’s list',
    (at, word, board) => word === at.played && isOnly(at, word, board),
  ),
  yoursCouldSolve: claim(
    'Your @ was one of # words left for board #',
    (at, word, count, board) => word === at.played && isOneOf(at, word, count, board),
  ),
  yoursLeaves: claim(
    'On average, your @ leaves # words? in all',
    (at, word, left) => word === at.played && isMean(left, at.meanLeft(word)),
  ),
  onlyWord: claim(
    '@ was the only word left for board # on its list',
    (at, word, board) => word === at.advised && isOnly(at, word, board),
  ),
  couldSolve: claim(
    'Its @ was one of # words left for board #, and your @ was not among those left for any board',
    (at, coach, count, board, yours) =>
      isPair(at, coach, yours) && isOneOf(at, coach, count, board) && !at.isLeft(yours),
  ),
  likelier: claim(
    'Its @ was likelier to solve a board than your @',
    (at, coach, yours) => isPair(at, coach, yours) && at.hitChance(coach) > at.hitChance(yours),
  ),
  safer: claim(
    'It found more ways to win with its @ than with your @',
    (at, coach, yours) =>
      isPair(at, coach, yours) && (!at.isExact || at.winChance(coach) > at.winChance(yours)),
  ),
  leaves: claim(
    'On average, its @ leaves # words? in all, and your @ leaves #',
    (at, coach, its, yours, mine) =>
      isPair(at, coach, yours) &&
      its < mine &&
      isMean(its, at.meanLeft(coach)) &&
      isMean(mine, at.meanLeft(yours)),
  ),
  sooner: claim(
    'It reckons that fewer guesses go to waste with its @ than with your @',
    (at, coach, yours) =>
      isPair(at, coach, yours) && at.left > 1 && at.verdict.coach.progress > at.verdict.played.progress,
  ),
  stumped: claim(
    'One of the words left to find is not on the coach’s list, so this guess is not scored',
    (at) => at.worlds().length === 0,
  ),
  offList: claim(
    'This fitted a board but is not among the coach’s words, so it is not scored',
    (at) => !at.isLeft(at.played) && at.open.some(({ fits }) => fits(at.played)),
  ),

  same: shared('same', (at) => at.advised === at.played),
  asGood: advice('asGood', 100, 100),
  fine: advice('fine', 85, 99),
  fair: advice('fair', 60, 84),
  poor: advice('poor', 0, 59),
  definition: shared('definition', (at) =>
    at.open.some(({ hints, fits }) => fits(at.played) && hints.some(({ text }) => text)),
  ),
  hintNarrowed: shared(
    'hintNarrowed',
    (at, after, before) => after < before && at.hinted.join() === [before, after].join(),
  ),
  hintIdle: shared('hintIdle', ({ hinted: [before, after] }) => before === after),
  hintBeyond: shared('hintBeyond', ({ hinted: [before, after] }) => before > 0 && after === 0),
  hintDefinition: shared('hintDefinition', ({ hinted: [before, after] }) => before === after),
};

async function playAtRandom(lists, lexicon, random, isLong) {
  const words = [...lists.answers.map(({ text }) => text), ...lists.rare];
  const boards = isLong ? 2 : pick([2, 2, 4], random);
  const isChosen = random() < 0.25;
  const secrets = shuffled(isChosen ? words : words.slice(0, lists.answers.length), random).slice(0, boards);
  const budget = boards + pick([0, 1, 1, 2, 3], random);
  let game = {
    rules: { mode: 'guess-the-word', source: isChosen ? 'chosen' : 'random', boards, budget },
    secret: secrets.join(' '),
    moves: [],
  };
  while (boardOf(game).status === 'playing') {
    const { number, fits } = pick(bruteForceBoards(game, lists).open, random);
    const action =
      random() < 0.12
        ? { hint: pick(['count', 'letter', 'letter', 'definition'], random), board: number }
        : { guess: pick(random() < 0.6 ? words.filter(fits) : words, random) };
    const next = await play(game, action, lexicon);
    if (!isRefusal(next)) game = next;
  }
  return game;
}

function positionOf(game, move, { verdict }, lists) {
  const [truth, next] = [move, move + 1].map((moves) =>
    bruteForceBoards({ ...game, moves: game.moves.slice(0, moves) }, lists),
  );
  const { guess, board } = game.moves[move];
  // A letter hint makes two boards' lists overlap, and then the coach's chances are only close.
  const isHinted = truth.open.some(({ hints }) => hints.some(({ letter }) => letter));
  return {
    ...truth,
    verdict,
    played: guess,
    solves: (number) => game.secret.split(' ')[number - 1] === guess,
    advised: verdict?.coach.text,
    skill: verdict?.skill,
    hinted: [truth.wordsOn(board).length, next.wordsOn(board).length],
    isExact: lists.answers.length <= 8 && !isHinted,
  };
}

test('every kind of sentence is said, and is true whenever it is', async () => {
  const said = new Set();
  const untrue = [];
  for (let seed = 1; seed <= GAMES; seed++) {
    const random = seeded(seed);
    const isLong = seed % 20 === 0;
    const lists = listsOf(random, isLong);
    const lexicon = lexiconWith(lists);
    const game = await playAtRandom(lists, lexicon, random, isLong);

    for (const [move, step] of (await reviewBoards(game, lexicon)).steps.entries()) {
      const at = positionOf(game, move, step, lists);
      const check = (what, holds) => holds || untrue.push(`Seed ${seed}, move ${move}: ${what}`);
      for (const sentence of boardsSentencesFor(step, game.rules)) {
        const [kind, found] =
          Object.entries(BOARDS_CLAIMS).find(([, { pattern }]) => pattern.test(sentence)) ?? [];
        said.add(kind);
        check(sentence, found?.holds(at, ...found.pattern.exec(sentence).slice(1).map(partOf)));
      }
      if (step.hint) continue;
      check(
        'the words that fitted',
        step.changes.every(({ board, before }) => before === at.wordsOn(board).length),
      );
      check('a win out of reach', step.isOutOfReach === at.open.length > at.left);
      for (const change of step.changes) {
        const words = at.wordsOn(change.board);
        const line = changeLineOf(change, step.solved);
        const isBeyond = at.solves(change.board) && !words.includes(at.played);
        check(line, /coach lacks/.test(line) === isBeyond);
        check(line, /^No word/.test(line) === (words.length === 0 && !isBeyond));
        check('a score for solving a board with a word that the coach lacks', !(isBeyond && at.verdict));
      }
      if (!at.verdict) continue;
      const { skill, luck = 50, played, coach } = at.verdict;
      check(
        'the scores',
        [skill, luck].every((score) => score >= 0 && score <= 100),
      );
      if (!at.isExact) continue;
      if (at.left === 1)
        check('the last turn', (skill === 100) === at.hitChance(at.played) > at.hitChance(at.advised) - TINY);
      for (const { text, winChance } of [played, coach])
        check(
          `the chance with ${text}`,
          winChance === undefined || Math.abs(winChance - at.winChance(text)) < TINY,
        );
    }

    const own = await ownBoards(game, lexicon);
    const texts = own.guesses.map(({ text }) => text);
    expect(new Set(texts).size).toBe(texts.length);
    expect(lists.answers.map(({ text }) => text)).toEqual(expect.arrayContaining(texts));
    if (game.rules.source === 'random') expect(own.status).not.toBe('playing');
  }
  expect(untrue.slice(0, 20)).toEqual([]);
  expect(Object.keys({ ...BOARDS_REMARKS, ...BOARDS_CLAIMS }).filter((kind) => !said.has(kind))).toEqual([]);
}, 120_000);
