import type { JSX } from 'preact';
import type { PLACES } from '#text/today.ts';
import type { Mark } from '../../../shared/game/marks.ts';
import type { Mode } from '../../../shared/game/modes.ts';
import './sketch.css';

export type Subject = Mode | 'boards' | keyof typeof PLACES;

const GALLOWS = 'M6 42c5-1 11-1 17 0M13 42c-1-12 1-24 0-35 7-1 13 0 20 0v6M13 15l8-8';
const HEART = 'M0 6C-9 0-6-7-2-6c1 0 2 1 2 2 0-1 1-2 2-2 4-1 7 6-2 12z';

/** Rows of marks, with undefined for an empty tile and null for a gap. */
export type Tiles = (Mark | undefined | null)[][];

/** Centred in the sketch's square. */
function tiles(rows: Tiles): JSX.Element[] {
  const columns = rows[0]?.length ?? 1;
  const step = 44 / Math.max(columns, rows.length);
  const place = (at: number, count: number): number => 24 + (at - count / 2 + 0.06) * step;
  return rows.flatMap((marks, row) =>
    marks.flatMap((mark, column) =>
      mark === null ? (
        []
      ) : (
        <rect
          key={`${row} ${column}`}
          class={mark ?? 'open'}
          x={place(column, columns)}
          y={place(row, rows.length)}
          width={step * 0.88}
          height={step * 0.88}
          rx={step * 0.18}
        />
      ),
    ),
  );
}

/** The pen's line, and what is picked out in blue. */
const drawn = (ink: string, blue: string): JSX.Element => (
  <>
    <path d={ink} />
    <path class="accent" d={blue} />
  </>
);

const SKETCHES: Record<Subject, JSX.Element | JSX.Element[]> = {
  'guess-the-word': tiles([
    ['absent', 'present', 'absent'],
    ['present', 'absent', 'correct'],
    ['correct', 'correct', 'correct'],
  ]),
  boards: tiles([
    ['present', 'absent', null, 'absent', 'correct'],
    ['correct', 'correct', null, 'present', 'correct'],
    [null, null, null, null, null],
    ['absent', 'present', null, 'correct', 'absent'],
    ['correct', 'absent', null, 'correct', 'correct'],
  ]),
  classic: drawn(GALLOWS, 'M33 13a4.5 4.5 0 1 0 .1 0M33 22v9l-5 8m5-8 5 8M26 23l7 3 7-3'),
  pioneers: drawn(
    'M7 9c11-1 23-1 34 0 1 8 1 16 0 24-11 1-23 1-34 0-1-8-1-16 0-24m13 25-2 7m10-7 2 7m-16 0h20',
    'M14 16l6 5-6 5m10 0h9',
  ),
  lives: (
    <>
      <path class="correct" d={HEART} transform="translate(14 17) scale(1.5)" />
      <path class="correct" d={HEART} transform="translate(35 17) scale(1.5)" />
      <path d={HEART} transform="translate(24.5 34) scale(1.35)" stroke-width="1.3" />
    </>
  ),
  'six-guesses': drawn(
    'M6 8c12-1 24-1 36 0 1 9 1 18 0 27-7 1-14 0-20 0l-9 8v-8H6c-1-9-1-18 0-27',
    'M28 14c-6-1-9 4-9 10 0 7 10 7 10 1 0-5-8-6-10-1',
  ),
  friends: drawn(
    'M17 10a6.5 6.5 0 1 0 .1 0M4 40c0-16 26-16 26 0',
    'M33 13a5 5 0 1 0 .1 0M33 28c7 0 11 5 11 12',
  ),
  lists: drawn(
    'M10 6c9-1 19-1 28 0 1 12 0 24 0 36-9 1-19 0-28 0 0-12-1-24 0-36m11 10h11m-11 8h9m-9 8h11',
    'M15 16h1m-1 8h1m-1 8h1',
  ),
  table: drawn(
    'M4 41c13-1 27-1 40 0M6 40V27h12m0 13V20h12v20m0-9h12v9',
    'M24 5l1.7 3.6 3.8.5-2.8 2.6.7 3.8-3.4-1.9-3.4 1.9.7-3.8-2.8-2.6 3.8-.5z',
  ),
  'own-daily': drawn(
    'M41 20V10c-11-1-23-1-34 0-1 10-1 21 0 31 5 1 10 1 15 0M7 18h34M16 6v7m16-7v7',
    'M27 42l1-6 11-11 5 5-11 11z',
  ),
  archive: drawn(
    'M7 10c11-1 23-1 34 0 1 10 1 21 0 31-11 1-23 1-34 0-1-10-1-21 0-31m0 8h34M16 6v7m16-7v7',
    'M17 30l5 5 10-11',
  ),
};

/** A small picture of a way to play or, given `marks`, of the player's own board. */
export function Sketch({ of, marks }: { of: Subject; marks?: Tiles | undefined }): JSX.Element {
  return (
    <svg class="sketch" viewBox="0 0 48 48" aria-hidden="true">
      {marks ? tiles(marks) : SKETCHES[of]}
    </svg>
  );
}
