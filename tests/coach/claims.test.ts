// Plays seeded games on small made-up lists, and checks what the coach says of each move against a brute-force count.
import { expect, test } from 'vitest';
import { REMARKS } from '#text/coach.ts';
import { review } from '../../shared/coach/review.ts';
import { boardOf } from '../../shared/game/board.ts';
import { isRefusal } from '../../shared/game/refusal.ts';
import { play } from '../../shared/referee/play.ts';
import { pick, shuffled } from '../../shared/referee/random.ts';
import { sentencesFor } from '../../web/features/coach/sentence.ts';
import { bruteForce } from './brute-force.ts';
import { CLAIMS, partOf } from './claims.ts';
import { lexiconWith, listsOf, seeded } from './made-up-lists.ts';

const GAMES = 1500;
/** Up to so many words, the coach's search leaves nothing out. */
const EXHAUSTIVE = 8;

function puzzleOf(random, { answers, rare, unlisted }, isLong) {
  const mode = pick(['guess-the-word', 'guess-the-word', 'classic', 'classic', 'six-guesses'], random);
  const rules = { mode, source: 'random', budget: pick(isLong ? [2] : [1, 2, 3, 4], random) };
  if (mode === 'guess-the-word') rules.difficulty = pick([undefined, undefined, 'hard', 'strict'], random);
  const { text, levels } = pick(answers, random);
  const twist =
    mode === 'six-guesses' ? 'friend' : pick(['none', 'none', 'evil', 'evil', 'level', 'friend'], random);
  if (twist === 'evil') rules.evil = true;
  if (twist === 'level') rules.level = levels.word;
  if (twist !== 'friend') return { rules, secret: text, moves: [] };
  const phrases = mode === 'guess-the-word' ? [] : [`${text} ${pick(answers, random).text}`];
  const secret = pick([text, text, rare[0], unlisted, ...phrases], random);
  return { rules: { ...rules, source: 'chosen', anyLetters: true }, secret, moves: [] };
}

async function playAtRandom(puzzle, lists, lexicon, random) {
  const words = [...lists.answers.map(({ text }) => text), ...lists.rare];
  let game = puzzle;
  while (boardOf(game).status === 'playing') {
    const { isWord, fits } = bruteForce(game, lists);
    const tries = [...shuffled(words, random).filter(fits).slice(0, 1), pick(words, random), game.secret];
    const guess = isWord || random() < 0.15 ? pick(tries, random) : pick(lists.alphabet, random);
    const action =
      random() < 0.15 ? { hint: pick(['count', 'letter', 'letter', 'definition'], random) } : { guess };
    const next = await play(game, action, lexicon);
    if (!isRefusal(next)) game = next;
  }
  return game;
}

function positionOf(game, at, step, lists) {
  const upTo = (moves) => bruteForce({ ...game, moves: game.moves.slice(0, moves) }, lists);
  const truth = upTo(at);
  const { rules, secret, moves } = game;
  // In strict mode, the coach plans ahead only with words that could be the answer.
  const isNarrowed = rules.level && rules.difficulty === 'strict' && truth.left > 2;
  return {
    ...truth,
    next: upTo(at + 1),
    rules,
    step,
    played: moves[at].guess,
    advised: step.verdict?.coach.text,
    skill: step.verdict?.skill,
    isPhrase: secret.includes(' '),
    hasDefinition: moves.slice(0, at).some(({ hint }) => hint === 'definition'),
    isExact:
      !isNarrowed && (truth.words.length <= EXHAUSTIVE || (truth.isWord && truth.left <= 2 && !rules.evil)),
  };
}

test('every kind of sentence is said, and is true whenever it is', async () => {
  const said = new Set();
  const untrue = [];
  for (let seed = 1; seed <= GAMES; seed++) {
    const random = seeded(seed);
    const isLong = seed % 10 === 0;
    const lists = listsOf(random, isLong);
    const lexicon = lexiconWith(lists);
    const game = await playAtRandom(puzzleOf(random, lists, isLong), lists, lexicon, random);

    for (const [move, step] of (await review(game, lexicon)).steps.entries()) {
      const at = positionOf(game, move, step, lists);
      const check = (what, holds) => holds || untrue.push(`Seed ${seed}, move ${move}: ${what}`);
      for (const sentence of sentencesFor(step)) {
        const [kind, claim] = Object.entries(CLAIMS).find(([, { pattern }]) => pattern.test(sentence)) ?? [];
        // The chances in a phrase are estimates, and the screen says so.
        if (at.isPhrase && claim && !kind.endsWith('Phrase')) continue;
        said.add(kind);
        check(sentence, claim?.holds(at, ...claim.pattern.exec(sentence).slice(1).map(partOf)));
        check(
          `chance against the evil opponent: ${sentence}`,
          !(at.rules.evil && /%|chance|average/.test(sentence)),
        );
      }
      if (at.isPhrase) continue;
      check('the words that fitted', step.before.count === at.words.length);
      check('luck against the evil opponent', !at.rules.evil || step.verdict?.luck === undefined);
      if (step.hint?.hint === 'count') {
        const counted = new Set(at.isRare ? [] : at.words);
        if (counted.size > 0 || game.secret !== lists.unlisted) counted.add(game.secret);
        check('the count hint', step.hint.count === counted.size);
      }
      if (at.left === 1 && at.skill !== undefined && at.advised && at.isExact)
        check('the last turn', at.winChance(at.played) < at.winChance(at.advised) || at.skill === 100);
    }
  }
  expect(untrue.slice(0, 20)).toEqual([]);
  expect(Object.keys(REMARKS).filter((kind) => !said.has(kind))).toEqual([]);
}, 120_000);
