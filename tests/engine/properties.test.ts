import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { boardOf } from '../../shared/game/board.ts';
import { brokenClue } from '../../shared/game/clues.ts';
import { fitsMarks } from '../../shared/game/fits-marks.ts';
import { ENGLISH } from '../../shared/game/language.ts';
import { markGuess } from '../../shared/game/marks.ts';
import { isRefusal } from '../../shared/game/refusal.ts';
import { BoardSchema, GameSchema } from '../../shared/game/schemas.ts';
import { checkSecret } from '../../shared/game/secret.ts';
import { candidatesOf } from '../../shared/referee/candidates.ts';
import { show } from '../../shared/referee/play.ts';
import { takeOver } from '../../shared/referee/take-over.ts';
import { answersOf, chosenGames, evilGames, played, randomGames, SEED } from '../support/games.ts';
import { lexicon } from '../support/lexicon.ts';

const holds = (arbitrary, numRuns, check) =>
  fc.assert(
    fc.asyncProperty(arbitrary, async (value) => void (await check(value))),
    { seed: SEED, numRuns },
  );

const inEach = (games, runs, check) =>
  holds(games, runs, async ({ request, moves, luck }) => check(await played(request, moves, luck)));

/** Words from three letters, so that repeated letters are the usual case. */
const words = (count, max) =>
  fc.integer({ min: 3, max }).chain((length) => {
    const word = fc.string({ unit: fc.constantFrom(...'abc'), minLength: length, maxLength: length });
    return fc.tuple(...Array(count).fill(word));
  });

const boardWith = (secret, guesses) =>
  boardOf({
    rules: { mode: 'guess-the-word', budget: 9 },
    secret,
    moves: guesses.map((guess) => ({ guess })),
  });

const count = (items, test) => [...items].filter(test).length;

test('the nth misplaced copy of a letter is present if the answer has n copies to spare', () =>
  holds(words(2, 12), 3000, ([guess, answer]) => {
    const missed = (at) => guess[at] !== answer[at];
    const expected = [...guess].map((letter, place) => {
      if (!missed(place)) return 'correct';
      const nth = count(guess, (each, at) => each === letter && missed(at) && at <= place);
      return nth <= count(answer, (each, at) => each === letter && missed(at)) ? 'present' : 'absent';
    });
    expect(markGuess(guess, answer)).toEqual(expected);
  }));

test('strict accepts just the words that would have given the same marks', () =>
  holds(words(4, 5), 5000, ([answer, word, ...guesses]) => {
    for (const board of [boardWith(answer, guesses.slice(1)), boardWith(answer, guesses)]) {
      const same = board.guesses.every(({ text, marks }) => markGuess(text, word).join() === marks.join());
      expect(board.guesses.every((guess) => fitsMarks(guess)(word))).toBe(same);
      expect(brokenClue(word, board, 'strict') === undefined).toBe(same);
    }
  }));

test('hard accepts just the words that keep correct letters and use every marked copy', () =>
  holds(words(3, 5), 3000, ([answer, word, guess]) => {
    const marks = markGuess(guess, answer);
    const marked = (letter) => count(guess, (each, at) => each === letter && marks[at] !== 'absent');
    const keeps = [...guess].every(
      (letter, at) =>
        (marks[at] !== 'correct' || word[at] === letter) &&
        count(word, (each) => each === letter) >= marked(letter),
    );
    expect(brokenClue(word, boardWith(answer, [guess]), 'hard') === undefined).toBe(keeps);
  }));

test('any text is refused as a secret, or is hidden at first and won by its letters', () =>
  holds(
    fc.string({
      unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom(...'aÉñİǰ _-')),
    }),
    2000,
    async (secret) => {
      if (isRefusal(checkSecret({ mode: 'classic' }, secret))) return;
      const { history, board } = await played({ mode: 'classic', secret }, [
        ...new Set(ENGLISH.lettersOf(secret)),
      ]);
      expect(ENGLISH.lettersOf(boardOf(history[0]).mask)).toBe('');
      expect(board).toMatchObject({ status: 'won', remaining: 6 });
    },
  ));

test('games and boards keep to their schemas, and only the end names the answer', () =>
  inEach(fc.oneof(randomGames, chosenGames, evilGames), 400, async ({ history }) => {
    for (const [at, game] of history.entries()) {
      const board = await show(game, lexicon);
      expect(v.parse(GameSchema, game)).toEqual(game);
      expect(v.parse(BoardSchema, board)).toEqual(board);
      if (board.status === 'playing') {
        expect(board.remaining).toBeGreaterThan(0);
        expect([board.answer, board.score, board.definition]).toEqual([undefined, undefined, undefined]);
        if (game.rules.source === 'random')
          expect(revealedText(board)).not.toContain(ENGLISH.lettersOf(game.secret));
      } else {
        expect(at).toBe(history.length - 1);
        expect(board).toMatchObject({ answer: game.secret, score: board.status === 'won' ? 1 : 0 });
      }
    }
  }));

/** The words on a board that came from the secret, and not from the player or the contract. */
const revealedText = ({ mask = '', moves }) =>
  [mask.replaceAll('_', '0'), ...moves.flatMap(({ text = '' }) => text.split(' '))].map((text) =>
    text.includes('0') ? '' : ENGLISH.lettersOf(text),
  );

test('a device that takes over shows the very same board', () =>
  inEach(fc.oneof(randomGames, evilGames), 250, async ({ history }) => {
    for (const board of history.map(boardOf).filter(({ status }) => status === 'playing')) {
      for (const luck of [0, 0.999])
        expect(boardOf(await takeOver(board, lexicon, () => luck))).toEqual(board);
    }
  }));

test('the words left are just those that would give the same board', () =>
  inEach(evilGames, 25, async ({ history }) => {
    const game = history.findLast((each) => boardOf(each).status === 'playing');
    const shown = JSON.stringify(boardOf(game));
    const fitting = (await answersOf(game.secret.length)).filter(
      (secret) => JSON.stringify(boardOf({ ...game, secret })) === shown,
    );
    expect((await candidatesOf(boardOf(game), lexicon)).map(({ text }) => text)).toEqual(fitting);
  }));

test('hints are true, free, and never end the game', () =>
  inEach(randomGames, 300, async ({ history }) => {
    for (const [at, game] of history.entries()) {
      const move = game.moves.at(-1);
      if (!move?.hint) continue;
      expect(boardOf(game)).toMatchObject({
        status: 'playing',
        remaining: boardOf(history[at - 1]).remaining,
      });
      if (move.hint === 'letter') expect(ENGLISH.lettersOf(game.secret)[move.position - 1]).toBe(move.letter);
      expect((await candidatesOf(boardOf(game), lexicon)).map(({ text }) => text)).toContain(game.secret);
    }
  }));

test('the evil opponent never contradicts itself, whatever word it began with', () =>
  holds(evilGames, 150, async ({ request, moves, luck }) => {
    const { game, board, history } = await played(request, moves, luck);
    expect(await answersOf(request.length)).toContain(game.secret);
    for (const { guesses } of history.map(boardOf))
      expect(board.guesses.slice(0, guesses.length)).toEqual(guesses);
    // Given up before any guess, it has only the word that it began with to show.
    if (board.guesses.length > 0)
      expect((await played(request, moves, (luck + 0.5) % 1)).board).toEqual(board);
  }));
