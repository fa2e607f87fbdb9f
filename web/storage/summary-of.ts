import { daysBetween } from '../../shared/calendar.ts';
import { byKind } from '../../shared/game/board.ts';
import { wordsOf } from '../../shared/game/boards.ts';
import { hintsOf } from '../../shared/game/game.ts';
import { BLANK } from '../../shared/game/hangman.ts';
import { languageOf } from '../../shared/game/language.ts';
import { GRACE_DAYS } from '../../shared/history/days.ts';
import type { Summary } from '../../shared/history/summary.ts';
import { numberIn } from '../../shared/series.ts';
import { dailyOfGame } from './own-game.ts';
import { boardOfState, isUntouched, type SavedGame } from './saved-game.ts';
import { lastingSlot, type Slot, slotOf } from './slot.ts';

/** Of the words of several boards. */
const MOST_NAMED = 4;

/** Whether a slot's games are the owner's own play. */
const COUNTS: Record<Slot['of'], boolean> = {
  mode: true,
  daily: true,
  list: true,
  challenge: true,
  round: true,
  'set-daily': false,
  'own-challenge': false,
  'guest-round': false,
  match: false,
};

/** Undefined for a game that was only looked at, has not been dealt, or was not the owner's. */
export function summaryOf(saved: SavedGame): Summary | undefined {
  const { id, startedAt, startedOn, finished, state } = saved;
  const slot = slotOf(saved);
  if (!state || isUntouched(saved) || (slot && !COUNTS[slot.of])) return undefined;
  const board = boardOfState(state);
  const { mode, status, rules, remaining, answer = '' } = board;
  const { code, letters, lettersOf } = languageOf(rules);
  const summary: Summary = {
    id,
    ...(finished ?? { at: startedAt, on: startedOn }),
    mode,
    length: byKind(board, {
      word: ({ length }) => length,
      boards: ({ length }) => length,
      hangman: ({ mask }) => lettersOf(mask.replaceAll(BLANK, letters.charAt(0))).length,
    }),
    outcome: status === 'playing' ? 'left' : status,
    spent: rules.budget - remaining,
    answer,
  };
  if (rules.boards) {
    const words = wordsOf(rules, answer);
    summary.boards = rules.boards;
    summary.answer = words.slice(0, MOST_NAMED).join(', ') + (words.length > MOST_NAMED ? '…' : '');
  }
  if (code !== 'en') summary.language = code;
  const hints = hintsOf(board.moves).length;
  if (hints > 0) summary.hints = hints;
  const opener = byKind(board, {
    word: ({ guesses }) => guesses[0]?.text,
    hangman: () => undefined,
    boards: () => undefined,
  });
  if (opener) summary.opener = opener;
  if (saved.scores?.skill !== undefined) summary.skill = saved.scores.skill;
  const puzzle = lastingSlot(saved);
  if (puzzle) summary.puzzle = puzzle;

  const daily = dailyOfGame(saved);
  if (!daily) return summary;
  const { series, date } = daily;
  if (series.own) summary.own = { start: series.start, days: series.own.days, title: series.own.title };
  summary.series = series.id;
  summary.day = numberIn(series, date);
  if (finished && daysBetween(date, finished.on) > GRACE_DAYS) summary.late = true;
  return summary;
}
