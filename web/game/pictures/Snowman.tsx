import type { JSX } from 'preact';
import { Bird } from './Bird.tsx';
import { type DrawingProps, Part, type Pose } from './drawing.tsx';

const GROUND = 184;
const MIDDLE = 88;

interface Ball {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The three balls of snow, from the ground up. They sink slowly at first, and lean towards the sun. */
function ballsAt(melt: number): [Ball, Ball, Ball] {
  const left = 1 - 0.45 * melt - 0.55 * melt ** 5;
  const on = (below: Ball, width: number, height: number): Ball => ({
    x: below.x + 5 * melt,
    y: below.y - below.height * (1 - 0.3 * melt) - height * 0.62,
    width,
    height,
  });
  const base = { x: MIDDLE, y: GROUND - 33 * left, width: 41 + 10 * melt, height: 33 * left };
  const chest = on(base, 30 + 3 * melt, 26 * left);
  return [base, chest, on(chest, 22 - 3 * melt, 21 - 5 * melt)];
}

/** A ball as a pen would draw it, heavier at the foot as it melts. */
function outline({ x, y, width, height }: Ball, melt: number): string {
  const point = (across: number, down: number): string => `${x + across * width} ${y + down * height}`;
  const belly = 0.1 + 0.5 * melt;
  return [
    `M${point(0.05, -1)}`,
    `C${point(-0.55, -1.04)} ${point(-0.98, belly - 0.65)} ${point(-1, belly)}`,
    `C${point(-1.02, belly + 0.55)} ${point(-0.5, 1)} ${point(0, 1)}`,
    `C${point(0.6, 1.02)} ${point(1.03, belly + 0.5)} ${point(1, belly - 0.06)}`,
    `C${point(0.96, belly - 0.7)} ${point(0.55, -1)} ${point(-0.12, -0.97)}`,
  ].join('');
}

/** As the sun grows he loses an arm, the other, then his hat. A win brings back the snow. */
export function Snowman({ budget, spent, won }: DrawingProps): JSX.Element {
  const melt = won ? 0 : spent / budget;
  const gone = melt === 1;
  const [base, chest, head] = ballsAt(melt);
  const face: Pose = [head.x, head.y, 22 * melt, 1 - 0.15 * melt];
  const droop = won ? -14 : 130 * melt;
  const button = (ball: Ball, down: number, lying: Pose): Pose =>
    gone ? lying : [ball.x + 3, ball.y + down * ball.height];
  const buttons = [
    button(chest, 0, [40, 186]),
    button(chest, 0.5, [132, 182]),
    button(base, 0.1, [140, 187]),
  ];
  const puddle = 34 + 42 * melt;

  return (
    <>
      <path d="M8 185c56-3 122 2 184-1" />
      <path class="fine" d="M10 192h14m150 0h10m5 0h4" />
      {won ? <Snowfall /> : <Sun heat={melt} />}
      {melt > 0 && (
        <path
          class="blue thin"
          d={`M${MIDDLE} 176c${-puddle * 0.5}-2 ${-puddle} 1 ${-puddle} 9s${puddle * 0.45} 5 ${puddle * 0.6} 9 ${puddle * 0.55} 4 ${puddle * 0.75} 1 ${puddle * 0.7} 0 ${puddle * 0.7}-10-${puddle * 0.55}-10-${puddle * 1.05}-9`}
        />
      )}
      <g class={gone ? 'gone' : undefined}>
        {[base, chest, head].map((ball, at) => (
          <path key={at} class="solid" d={outline(ball, at < 2 ? melt : melt / 3)} />
        ))}
        <Part at={[base.x - base.width * 0.72, base.y + base.height * 0.35]}>
          <path class="fine" d="M0 0l5-5m-2 11 6-6m-1 10 5-5" />
        </Part>
      </g>
      {melt > 0 && !gone && <Drips beside={chest} />}
      <Part at={melt < 2 / 6 ? [chest.x - 25, chest.y - 4, 205 - droop] : [44, 180, 186, 0.9]}>
        <g class={won ? 'wave' : undefined}>
          <Arm />
        </g>
      </Part>
      <Part at={melt < 3 / 6 ? [chest.x + 25, chest.y - 4, droop - 28] : [128, 193, 2, 0.9]}>
        <Arm />
      </Part>
      {buttons.map((pose, at) => (
        <Part key={at} at={pose}>
          <path class="coal" d="M0 0h.4" />
        </Part>
      ))}
      <Part at={gone ? [48, 170, -8, 0.8] : [head.x - 5 * melt, head.y + head.height - 2, 10 * melt]}>
        <path
          class="scarf"
          d={gone ? 'M-22 6q14-9 26 0t24 3M-22 6q-3 3-9 3' : 'M-19-2q18 10 38-1M-11 3q-5 9-3 20'}
        />
      </Part>
      <Part at={gone ? [94, 183, 0, 0.9] : face}>
        <path class="coal" d="M-7-6h.3M8-6h.3" />
        <path class="thin" d={`M-8 ${8 + 3 * melt}q7 ${won ? 10 : 7 - 13 * melt} 14 1`} />
        <Part at={[1, 0, gone ? -4 : 36 * melt - 4]}>
          <path class="gold deep thin" d="M0-3 23 1 0 4q-3-3 0-7m7 2v2m6-1v2" />
        </Part>
      </Part>
      <Part
        at={
          melt < 4 / 6
            ? [head.x - 2 + 26 * melt, head.y - head.height + 4 + 5 * melt, 70 * melt - 7]
            : [170, 180, 8, 0.9]
        }
      >
        <path class="solid" d="M-13 0l-2-23q15-4 29 0l-1 23M-22 1q22-4 44-1" />
        <path class="scarf band" d="M-11-6q11-2 22 0" />
      </Part>
      {won && <Drift />}
      {won && <Bird at={[82, 20, -7, 0.95]} />}
    </>
  );
}

/** Fresh snow, banked round his foot. */
function Drift(): JSX.Element {
  return (
    <path
      class="solid thin settle"
      d="M8 185c8-12 22-15 34-9 12-7 26-3 34 2 14-6 30-5 42-1 12-11 30-11 42-3 12-4 24 1 32 10-62 4-128 1-184 1z"
    />
  );
}

function Arm(): JSX.Element {
  return <path class="twig" d="M0 0q18-2 38 1m-12-1 8-8m-12 8 7 8" />;
}

function Sun({ heat }: { heat: number }): JSX.Element {
  return (
    <Part at={[168, 32, 90 * heat, 0.7 + 0.5 * heat]}>
      <path
        class="gold thin"
        d="M1-13c-8-1-14 5-14 13S-6 14 1 13 14 6 13-1 6-14-2-12M0-18v-8m13 13 5-5M18 0h8M13 13l6 5M0 18v8m-13-13-5 6m0-19h-8m13-13-6-5"
      />
    </Part>
  );
}

function Drips({ beside: { x, y, width } }: { beside: Ball }): JSX.Element {
  const drop = 'q-5 8 0 8t0-8';
  return (
    <path
      class="blue thin"
      d={`M${x + width + 12} ${y + 6}${drop}m11 17${drop}M${x - width - 14} ${y + 10}${drop}`}
    />
  );
}

function Snowfall(): JSX.Element {
  const flake = 'v12m-5-9 10 6m0-6-10 6';
  const places = ['18 26', '46 4', '136 8', '174 22', '180 66', '184 112', '156 128', '12 102', '26 138'];
  return <path class="blue thin cheer" d={places.map((place) => `M${place}${flake}`).join('')} />;
}
