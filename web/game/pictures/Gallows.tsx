import type { JSX } from 'preact';
import { Bird } from './Bird.tsx';
import type { DrawingProps } from './drawing.tsx';
import { Walker } from './Walker.tsx';

/** Head, body, left arm, right arm, left leg, right leg. */
const FIGURE = [
  'M134 52c-10-1-18 6-17 16s9 16 18 15 16-8 15-17-8-15-19-13',
  'M134 83c2 14-1 29 1 45',
  'M135 94c-7 5-14 12-20 22l-4 2',
  'M135 94c8 4 14 12 19 21l5 2',
  'M135 128c-5 11-10 22-14 33l-7 1',
  'M135 128c6 10 10 21 14 33l7-1',
];

export function Gallows({ won }: DrawingProps): JSX.Element {
  return (
    <>
      <path
        class="fine"
        d="M14 191c40-2 70 1 108-1m10 0h16m8 0h7M22 184l-3-8m7 8 1-10m4 10 4-6m131 7-2-7m6 7 3-9M57 44l5-5m-5 15 5-5m-5 15 5-5m-6 85 5-5m-5 15 5-5"
      />
      <path d="M8 185c56-3 122 2 184-1M52 184c2-56-1-112 1-168M40 23c36-3 72 0 108-2M53 58c11-11 23-24 35-36M30 184l22-26 22 26" />
      {won ? <Freed /> : <Figure />}
    </>
  );
}

function Figure(): JSX.Element {
  return (
    <>
      <path class="rope" d="M130 17l1 9m4-9 1 9m-2-2c-1 10 1 18 0 28" />
      {FIGURE.map((stroke, step) => (
        <path key={stroke} class="stroke" d={stroke} pathLength={1} style={{ '--step': step }} />
      ))}
      <path class="face" d="M125 63l5 5m0-5-5 5m12-5 5 5m0-5-5 5m-8 8q4-4 9 0" />
    </>
  );
}

function Freed(): JSX.Element {
  return (
    <>
      <path class="rope" d="M130 17l1 9m4-9 1 9m-2-2c0 7-2 12-6 17l-6 3m6-3-3 7m3-7 1 7" />
      <Bird at={[98, 20, 0, 0.95]} />
      <Walker />
    </>
  );
}
