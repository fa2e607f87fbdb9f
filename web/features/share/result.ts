// A finished game, told without a letter of it.

import { BOARDS_ELSEWHERE } from '#text/boards.ts';
import { APP_TEXT } from '#text/first.ts';
import { RESULT_TEXT as TEXT } from '#text/share.ts';
import {
  type Board,
  byKind,
  type HangmanBoard,
  type MultiBoard,
  type WordBoard,
} from '../../../shared/game/board.ts';
import { isHit } from '../../../shared/game/hangman.ts';
import type { Mark } from '../../../shared/game/marks.ts';
import { tell } from '../../../shared/results/tell.ts';
import type { Series } from '../../../shared/series.ts';
import { fullHeadingOf } from '../../game/full-heading.ts';
import { outcomeLine } from '../../game/outcome-line.ts';
import { dayName } from '../../game/series-name.ts';
import type { SavedGame } from '../../storage/saved-game.ts';

export const RESULT_FORMS = ['symbols', 'words'] as const;
export type ResultForm = (typeof RESULT_FORMS)[number];

// Dark, bright and blank, which colour-blind players tell apart too. Each is one code point that is drawn as an
// emoji without being asked, so columns line up in any chat app.
const SYMBOLS = { correct: '🔵', present: '🟠', absent: '⚪', hit: '🔵', miss: '❌' };
/** Fits a chat bubble on a small phone. */
const HANGMAN_ROW = /.{1,8}/gu;

export interface Result extends Record<ResultForm, string[]> {
  title: string;
  outcome: string;
  /** Skill and luck, if the player adds them. */
  scores: string | undefined;
}

/** A board does not tell the name and number of a daily that somebody set. */
type OwnDay = { series: Series; date: string } | undefined;

export function resultOf(board: Board, scores?: SavedGame['scores'], own?: OwnDay): Result {
  const { name, detail } = fullHeadingOf(board);
  const heading = own ? dayName(own.series, own.date) : name === detail ? name : `${name} · ${detail}`;
  return {
    title: `${APP_TEXT.name}: ${heading}`,
    outcome: outcomeLine({ ...board.rules, ...tell(board) }),
    scores: scoresLine(scores) || undefined,
    ...byKind(board, { word: wordRows, hangman: hangmanRows, boards: boardsRows }),
  };
}

export const resultText = (result: Result, form: ResultForm, link: string): string =>
  [result.title, result.outcome, result.scores ?? [], result[form], link].flat().join('\n');

/** Empty where the coach gave neither. */
export const scoresLine = (scores: SavedGame['scores']): string =>
  (['skill', 'luck'] as const)
    .flatMap((name) => (scores?.[name] === undefined ? [] : TEXT[name](scores[name] as number)))
    .join(' · ');

function wordRows({ guesses }: WordBoard): Pick<Result, ResultForm> {
  return {
    symbols: guesses.map(({ marks }) => marks.map((mark) => SYMBOLS[mark]).join('')),
    words: guesses.map(({ marks }, at) => TEXT.turn(at + 1, marksInWords(marks))),
  };
}

/** The turn that solved each board, as the boards stand. Their rows would fill a chat's whole screen. */
function boardsRows({ boards }: MultiBoard): Pick<Result, ResultForm> {
  const cells = boards.map(({ solved, guesses }) =>
    solved ? SYMBOLS.hit + String(guesses.length).padStart(2, '0') : `${SYMBOLS.miss}––`,
  );
  const across = cells.length > 4 ? 4 : 2;
  const turns = boards.flatMap(({ solved, guesses }) => (solved ? guesses.length : [])).sort((a, b) => a - b);
  return {
    symbols: cells.flatMap((_, at) => (at % across ? [] : cells.slice(at, at + across).join(' '))),
    words: turns.length > 0 ? [BOARDS_ELSEWHERE.solvedOn(turns)] : [],
  };
}

function marksInWords(marks: Mark[]): string {
  if (marks.every((mark) => mark === 'correct')) return TEXT.allInPlace;
  const parts = (['correct', 'present'] as const).flatMap((kind) => {
    const positions = marks.flatMap((mark, at) => (mark === kind ? at + 1 : []));
    return positions.length > 0 ? TEXT[kind](positions) : [];
  });
  return parts.join('; ') || TEXT.nothing;
}

function hangmanRows({ guesses }: HangmanBoard): Pick<Result, ResultForm> {
  const replies = guesses.map((guess) => (isHit(guess) ? 'hit' : 'miss'));
  const symbols = replies.map((reply) => SYMBOLS[reply]).join('');
  return {
    symbols: symbols.match(HANGMAN_ROW) ?? [],
    words: replies.length > 0 ? [TEXT.guesses(replies.map((reply) => TEXT[reply]))] : [],
  };
}
