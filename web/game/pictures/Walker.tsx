import type { JSX } from 'preact';
import { Part } from './drawing.tsx';

/** The figure, let go: he hops down and strolls off, waving his hat. Each limb is drawn from its joint. */
export function Walker(): JSX.Element {
  return (
    <g class="walker">
      <path class="fine" d="M104 152h14m-22 9h17m-7 9h9" />
      <Part at={[150, 147]}>
        <path class="limb" d="M0 0c-2 9-4 15-8 20l-13 9 4 7" />
        <path class="limb other" d="M0 0c7 6 11 11 13 17l5 19 8-4" />
      </Part>
      <path d="M155 108c0 14-3 27-5 39" />
      <Part at={[154, 118]}>
        <path class="limb" d="M0 0c-8 2-15 6-19 11l3 11" />
        <g class="wave">
          <path d="M0 0c10 1 19-2 24-8l5-15" />
          <Part at={[33, -26, 24]}>
            <path class="gold thin" d="M-8 0c-1-16 17-16 16 0M-14 1q14-3 28 0" />
          </Part>
        </g>
      </Part>
      <path class="solid" d="M155 77c-10-1-18 6-17 16s9 16 18 15 16-8 15-17-8-15-19-13" />
      <path class="thin" d="M149 90q2.5-4 5 0m6-1q2.5-4 5 0m-15 7q8 9 15-1M151 77l-4-7m8 6-1-8m5 9 2-6" />
      <path class="scarf band" d="M161 111q-7 3-13-1-8-5-17 0" />
    </g>
  );
}
