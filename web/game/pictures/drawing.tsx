import type { ComponentChildren, JSX } from 'preact';

export interface DrawingProps {
  budget: number;
  /** How much of the budget is spent. */
  spent: number;
  won: boolean;
}

/** Where a part is: x, y, its turn in degrees and its size. */
export type Pose = [x: number, y: number, turn?: number, size?: number];

/** A part that is drawn around the origin, and glides from one pose to the next. */
export function Part({ at, children }: { at: Pose; children: ComponentChildren }): JSX.Element {
  const [x, y, turn = 0, size = 1] = at;
  return (
    <g class="part" style={{ transform: `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${size})` }}>
      {children}
    </g>
  );
}
