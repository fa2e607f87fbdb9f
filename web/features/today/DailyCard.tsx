import type { JSX } from 'preact';
import { PLAY_TEXT } from '#text/first.ts';
import { OWN_DAILY_TEXT } from '#text/own-daily.ts';
import { DAILY_ACTIONS, TODAY_TEXT } from '#text/today.ts';
import { type Board, byKind } from '../../../shared/game/board.ts';
import { type OwnSeries, phaseOn } from '../../../shared/own-series.ts';
import { numberIn, type Series } from '../../../shared/series.ts';
import { archiveHref } from '../../game/daily/addresses.ts';
import { whenOf } from '../../game/daily/when.ts';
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

type DailyCardProps = DailyState & { series: Series; date: string };

export function DailyCard(props: DailyCardProps): JSX.Element {
  const { series } = props;
  if (!series.own) return <Card {...props} />;
  return (
    <div class="own-card">
      <Card {...props} />
      <a href={archiveHref(series)} aria-label={`${OWN_DAILY_TEXT.more}: ${seriesName(series)}`}>
        {OWN_DAILY_TEXT.more}
      </a>
    </div>
  );
}

function Card({ series, date, saved, streak }: DailyCardProps): JSX.Element {
  const board = saved && boardShown(saved);
  const phase = phaseOn(series, date);
  const state = phase === 'running' ? (board?.status ?? 'fresh') : phase;
  const hasPuzzle = state !== 'to-come' && state !== 'over';
  const line = hasPuzzle
    ? `${PLAY_TEXT.number(numberIn(series, date))} · ${board ? progressOf(board) : TODAY_TEXT.fresh}`
    : whenOf(series as OwnSeries, date);
  return (
    <a
      class="daily-card"
      href={state === 'over' ? archiveHref(series) : dailyHref(series)}
      data-state={state}
    >
      <Sketch of={series.rules.boards ? 'boards' : series.rules.mode} marks={board && marksOf(board)} />
      <div>
        <h3>
          <bdi>{seriesName(series)}</bdi>
        </h3>
        <p class="help">{line}</p>
        <p class="daily-foot">
          {hasPuzzle && (
            <span class={saved?.finished ? 'button' : 'button primary'}>{DAILY_ACTIONS[state]}</span>
          )}{' '}
          {streak > 0 && <b>{TODAY_TEXT.streak(streak)}</b>}
          {series.own?.isSetter && <b>{OWN_DAILY_TEXT.yours}</b>}
        </p>
      </div>
    </a>
  );
}
