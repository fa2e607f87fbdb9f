// The one way in for a saved game, from the log or an import. Besides its shape, it checks that play could have
// produced it, which keeps a budget of a billion or a secret a mile long away from the screens.
import * as v from 'valibot';
import { type Board, byKind, type WordBoard } from '../../shared/game/board.ts';
import { isMultiBoard, partsOf, wordsOf } from '../../shared/game/boards.ts';
import { guessesOf } from '../../shared/game/game.ts';
import { MAX_SECRET, MAX_TURNS, WORD_LENGTHS, WORD_MODES } from '../../shared/game/modes.ts';
import { MAX_LINK } from '../../shared/links/limits.ts';
import { phaseOn } from '../../shared/own-series.ts';
import { budgetOf } from '../../shared/referee/budget.ts';
import type { Deal } from '../../shared/referee/requests.ts';
import { dateIn, seriesOf } from '../../shared/series.ts';
import { notifyOnce } from '../lib/notice.ts';
import { migrated } from './migrate-game.ts';
import { dailyOfGame } from './own-game.ts';
import { boardOfState, movesOf, playOf, type SavedGame } from './saved-game.ts';
import { SavedGameSchema } from './saved-game-schema.ts';
import { slotOf } from './slot.ts';

/** A game from a friend's link may hold the link twice. */
const MAX_RECORD = 3 * MAX_LINK;
/** While the worker holds the secrets, the record has every mark of every board. */
const MAX_PER_BOARD = 7500;
const MAX_MOVES = 200;
/** Well above any title, name, clue or entry that the app accepts. */
export const MAX_TEXT = 1000;
const LAST_TIME = Date.UTC(9999, 0);
/** What follows a `~` sets apart two copies of one game. */
const ID = /^[\w-]{1,64}(~[\d~]{1,32})?$/;

/** Undefined for a record that is damaged, or comes from a newer version. Fields that it does not know are kept. */
export function readGame(record: unknown): SavedGame | undefined {
  try {
    const saved = migrated(record) as SavedGame;
    return v.is(SavedGameSchema, saved) && isSmall(saved) && isSound(saved) ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** A record that cannot be read is reported, and stays as it is. */
export function readable(records: unknown[]): SavedGame[] {
  const games = records.flatMap((record) => readGame(record) ?? []);
  if (games.length < records.length) notifyOnce('unreadableGame');
  return games;
}

const isWithin = (value: number, min: number, max: number): boolean =>
  Number.isInteger(value) && value >= min && value <= max;

/** Checked before the board is worked out, which takes longer the larger these are. */
function isSmall(saved: SavedGame): boolean {
  const { id, startedAt, finished, pending, note = {}, state } = saved;
  const moves = movesOf(saved);
  const { boards = 0 } = state ? playOf(state).rules : {};
  const secrets = state && 'secret' in state ? wordsOf(state.rules, state.secret) : [];
  const texts = [...guessesOf(moves), ...secrets];
  return (
    ID.test(id) &&
    [startedAt, finished?.at ?? 0, ...pending.map(({ made }) => made.at)].every((at) =>
      isWithin(at, 0, LAST_TIME),
    ) &&
    Math.max(moves.length, pending.length) <= MAX_MOVES &&
    secrets.length <= (boards || 1) &&
    texts.every((text) => isWithin([...text].length, 1, MAX_SECRET)) &&
    Object.values(note).every((text) => String(text).length <= MAX_TEXT) &&
    JSON.stringify(saved).length <= MAX_RECORD + boards * MAX_PER_BOARD
  );
}

function isSound(saved: SavedGame): boolean {
  const { finished, pending, deal, state } = saved;
  const board = state && boardOfState(state);
  const asked = board?.rules ?? deal;
  if (!asked || !fitsSlot(saved, asked)) return false;
  if (!board) return !finished;
  const isOver = board.status !== 'playing';
  return (finished ? isOver && 'secret' in state && pending.length === 0 : !isOver) && isPlayable(board);
}

/** A daily's slot must be that of its puzzle. */
function fitsSlot(saved: SavedGame, asked: Board['rules'] | Deal): boolean {
  const slot = slotOf(saved);
  if (!slot || !('series' in slot)) return true;
  const series = dailyOfGame(saved)?.series;
  if (!series?.own)
    return slot.of === 'daily' && slot.series === seriesOf(asked)?.id && slot.date === asked.date;
  const date = 'source' in asked ? asked.source === 'chosen' && asked.date : dateIn(series, asked.entry ?? 0);
  return date === slot.date && phaseOn(series, date) === 'running';
}

function isPlayable(board: Board): boolean {
  const { mode, rules, remaining } = board;
  return (
    mode === rules.mode &&
    isWithin(rules.budget, 1, rules.boards ? budgetOf(rules, WORD_LENGTHS.max) : MAX_TURNS) &&
    Boolean(rules.boards) === isMultiBoard(board) &&
    isWithin(remaining, 0, rules.budget) &&
    (rules.category ?? '').length <= MAX_TEXT &&
    byKind(board, {
      word: isWordBoard,
      boards: (whole) =>
        WORD_MODES.some((each) => each === mode) &&
        whole.boards.length === rules.boards &&
        partsOf(whole).every(isWordBoard),
      // Capitals can be longer than the letters they stand for.
      hangman: ({ mask, guesses }) =>
        guesses.length <= MAX_MOVES &&
        [{ text: mask }, ...guesses].every(({ text }) => text.length <= 3 * MAX_SECRET),
    })
  );
}

const isWordBoard = ({ length, guesses, rules }: WordBoard): boolean =>
  isWithin(length, WORD_LENGTHS.min, WORD_LENGTHS.max) &&
  guesses.length <= rules.budget &&
  guesses.every(({ text, marks }) => text.length === length && marks.length === length);
