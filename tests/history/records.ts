// Records of the log, made to order.
import { addDays, localDate } from '../../shared/calendar.ts';
import { boardOf } from '../../shared/game/board.ts';
import { FIRST_DAILY } from '../../shared/series.ts';
import { GIVE_UP, gameOf } from '../coach/saved-games.ts';

export const dateOf = (day) => addDays(FIRST_DAILY, day - 1);

export const noon = (date) => Date.parse(`${date}T12:00:00Z`);

/** A game on the device, finished `on` a date if its moves end it. */
export function record(id, state, { on = FIRST_DAILY, at = noon(on), ...rest } = {}) {
  const isOver = boardOf(state).status !== 'playing';
  const ending = isOver ? { finished: { at, on } } : { deal: { mode: state.rules.mode } };
  const pending = (rest.pending ?? []).map((action) => ({ made: { at, on }, ...action }));
  return { version: 2, id, startedAt: at - 60_000, startedOn: on, ...ending, state, ...rest, pending };
}

const MOVES = {
  'guess-the-word': { won: ['slate', 'crane'], lost: ['slate', GIVE_UP], left: ['slate'], untouched: [] },
  classic: { won: ['z', 'crane'], lost: ['z', GIVE_UP], left: ['z'], untouched: [] },
};

/** The daily of this number, finished on its own date unless `on` says otherwise. */
export function daily(day, outcome = 'won', { mode = 'guess-the-word', id, ...rest } = {}) {
  const date = dateOf(day);
  const rules = { mode, source: 'daily', date, budget: mode === 'classic' ? 6 : 5 };
  return record(id ?? `${mode}-${day}`, gameOf('crane', MOVES[mode][outcome], rules), {
    slot: `daily/${mode}/${date}`,
    on: date,
    ...rest,
  });
}

export const fileOf = (games, lists = []) =>
  JSON.stringify({ format: 'last-word-history', version: 2, games, lists });

/** All that a record of version 1 held, as it should be found now. */
export const whole = ({ revision: _, pending, ...saved }) => ({
  ...saved,
  version: 2,
  startedOn: localDate(new Date(saved.startedAt)),
  pending: pending.map((action) => ({
    ...action,
    made: { at: saved.startedAt, on: localDate(new Date(saved.startedAt)) },
  })),
});
