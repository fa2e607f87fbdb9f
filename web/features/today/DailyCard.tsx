import type { JSX } from 'preact';
import { PLAY_TEXT } from '#text/first.ts';
import { DAILY_ACTIONS, TODAY_TEXT } from '#text/today.ts';
import { type Board, byKind } from '../../../shared/game/board.ts';
import { numberIn, type Series } from '../../../shared/series.ts';
import { seriesName } from '../../game/series-name.ts';
import { dailyHref } from '../../lib/addresses.ts';
import { boardShown } from '../../table/board-shown.ts';
import type { DailyState } from './overview.ts';
import { progressOf } from './progress.ts';
import { Sketch, type Tiles } from './Sketch.tsx';

const marksOf = (board: Board): Tiles | undefined =>
  byKind<Tiles | undefined>(board, {
    word: ({ guesses, length, rules }) =>
      Array.from({ length: rules.budget }, (_, row) =>
        Array.from({ length }, (_, at) => guesses[row]?.marks[at]),
      ),
    hangman: () => undefined,
    // Each board's latest row.
    boards: ({ boards, length }) =>
      boards.map(({ guesses }) => Array.from({ length }, (_, at) => guesses.at(-1)?.marks[at])),
  });

export function DailyCard({
  series,
  date,
  saved,
  streak,
}: DailyState & { series: Series; date: string }): JSX.Element {
  const board = saved && boardShown(saved);
  const state = board?.status ?? 'fresh';
  return (
    <a class="daily-card" href={dailyHref(series)} data-state={state}>
      <Sketch of={series.rules.boards ? 'boards' : series.rules.mode} marks={board && marksOf(board)} />
      <div>
        <h3>{seriesName(series)}</h3>
        <p class="help">
          {PLAY_TEXT.number(numberIn(series, date))} · {board ? progressOf(board) : TODAY_TEXT.fresh}
        </p>
        <p class="daily-foot">
          <span class={saved?.finished ? 'button' : 'button primary'}>{DAILY_ACTIONS[state]}</span>{' '}
          {streak > 0 && <b>{TODAY_TEXT.streak(streak)}</b>}
        </p>
      </div>
    </a>
  );
}
