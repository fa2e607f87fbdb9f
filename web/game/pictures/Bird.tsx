import type { JSX } from 'preact';
import { Part, type Pose } from './drawing.tsx';

/** Comes down to sing at a win. Its feet are at the origin. */
export function Bird({ at }: { at: Pose }): JSX.Element {
  return (
    <Part at={at}>
      <g class="alight">
        <path class="gold thin" d="M9-17l6 2-6 2" />
        <path class="blue thin" d="M-16-17l9 3c4 0 5-7 11-7 8 0 8 16-3 16-8 0-13-5-17-12zM-6-11q4 4 8-1" />
        <path class="thin" d="M-2-5v5m5-5v5m2-16h.1" />
      </g>
    </Part>
  );
}
