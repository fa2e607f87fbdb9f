import type { JSX } from 'preact';
import type { Board } from '../../../shared/game/board.ts';
import type { PictureName } from '../../../shared/game/pictures.ts';
import type { DrawingProps } from './drawing.tsx';
import { Flower } from './Flower.tsx';
import { Gallows } from './Gallows.tsx';
import { Snowman } from './Snowman.tsx';
import './picture.css';
import './won.css';

/** The pen draws this many strokes. */
const STEPS = 6;

const DRAWINGS: Record<PictureName, (props: DrawingProps) => JSX.Element> = {
  gallows: Gallows,
  flower: Flower,
  snowman: Snowman,
};

/**
 * The picture, as far along as the budget is spent, so that it is complete on the last life.
 * Each pen stroke names its `--step`, and CSS works out how much of it to show.
 */
export function drawMan(
  picture: PictureName,
  { rules, remaining, status }: Pick<Board, 'remaining' | 'status'> & { rules: { budget: number } },
): JSX.Element {
  const Drawing = DRAWINGS[picture];
  const spent = rules.budget - remaining;
  return (
    <svg
      class={`picture ${status}`}
      viewBox="0 0 200 200"
      aria-hidden="true"
      data-picture={picture}
      style={{ '--drawn': (STEPS * spent) / rules.budget }}
    >
      <Drawing budget={rules.budget} spent={spent} won={status === 'won'} />
    </svg>
  );
}
