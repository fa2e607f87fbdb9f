import type { JSX } from 'preact';
import { type DrawingProps, Part, type Pose } from './drawing.tsx';

const HEART = { x: 100, y: 62 };
/** From the heart to the middle of a petal. */
const REACH = 35;
const FEWEST_PETALS = 5;

/** Where petals come to rest, in the order that they fall. */
const FALLEN: Pose[] = [
  [140, 179, 97],
  [170, 177, 72],
  [124, 192, 82],
  [66, 180, -98],
  [33, 177, -70],
  [80, 193, -84],
  [159, 192, 102],
  [44, 192, -101],
  [154, 168, 112],
  [50, 168, -114],
  [186, 190, 60],
  [14, 190, -58],
];

const SEEDLINGS: Pose[] = [
  [24, 184, -8, 0.8],
  [47, 184, 3, 1.05],
  [160, 184, 7, 0.9],
];

/** A petal for each life, or several where lives are few. A win brings them all back, and more. */
export function Flower({ budget, spent, won }: DrawingProps): JSX.Element {
  const perLife = Math.ceil(FEWEST_PETALS / budget);
  const petals = budget * perLife;
  const fallen = won ? 0 : spent * perLife;
  const wilt = fallen / petals;
  // The right side lies down first, so no petal crosses the stem on its way.
  const places = FALLEN.slice(0, petals).sort(([a], [b]) => Number(b > HEART.x) - Number(a > HEART.x));

  const drawPetal = (_: unknown, at: number): JSX.Element => {
    const turn = (360 * (at + 0.5)) / petals;
    const angle = (turn * Math.PI) / 180;
    const [x, y, lying] = places[at % places.length] as Pose;
    const pose: Pose =
      at < fallen
        ? [x, y, lying, 0.62]
        : [HEART.x + REACH * Math.sin(angle), HEART.y - REACH * Math.cos(angle), turn + (at % 2 ? 3 : -2)];
    return (
      <Part key={at} at={pose}>
        <Petal width={Math.min(19, 116 / petals)} ink={at < fallen ? 'red' : 'gold'} />
      </Part>
    );
  };

  return (
    <>
      <path d="M8 185c56-3 122 2 184-1" />
      <path class="fine" d="M88 183l-4-9m8 9-1-12m21 12 3-10m1 10 6-7M14 183l-3-8m7 8 1-10m169 9 3-8" />
      <path
        class="green"
        d={wilt < 1 ? 'M101 184c-5-26 5-50 1-76s-2-20-2-30' : 'M101 184c-5-26-9-62-1-92s36-28 42-2'}
      />
      <Part at={[99, 160, -52 - 44 * wilt]}>
        <Leaf />
      </Part>
      <Part at={[wilt < 1 ? 102 : 96, 143, 50 + 72 * wilt, 0.92]}>
        <Leaf />
      </Part>
      {won && <Bloom petals={petals} />}
      {Array.from({ length: petals }, drawPetal)}
      <Part at={wilt < 1 ? [HEART.x, HEART.y, 12 * wilt] : [144, 106, 24]}>
        <path class="solid" d="M1-18c-11-1-20 7-19 19s9 18 19 17S19 9 18-1 9-19-3-17" />
        <path class="thin" d={`${eyesOf(won, wilt)}M-7 ${5 + 4 * wilt}q7 ${won ? 10 : 7 - 13 * wilt} 14 0`} />
      </Part>
      {won && <Butterfly />}
    </>
  );
}

function eyesOf(won: boolean, wilt: number): string {
  if (won) return 'M-10-3q3-5 6 0m8 0q3-5 6 0';
  return wilt < 1 ? 'M-6-6v3m12-3v3' : 'M-10-4q3 4 6 0m8 0q3 4 6 0';
}

function Petal({ width, ink }: { width: number; ink: 'red' | 'gold' | 'gold deep' }): JSX.Element {
  return (
    <>
      <path
        class={ink}
        d={`M-2 21C${-width * 0.7} 11 ${-width * 1.25}-19 0-22 ${width * 1.3}-20 ${width * 0.65} 12 2 21z`}
      />
      <path class={`vein ${ink}`} d="M0 14q-1.5-8 0-16" />
    </>
  );
}

/** A second ring of petals opens between the first, and seedlings come up. */
function Bloom({ petals }: { petals: number }): JSX.Element {
  return (
    <>
      {Array.from({ length: petals }, (_, at) => (
        <Part key={at} at={[HEART.x, HEART.y, (360 * at) / petals]}>
          <g class="open">
            <Part at={[0, -REACH - 6]}>
              <Petal width={Math.min(21, 132 / petals)} ink="gold deep" />
            </Part>
          </g>
        </Part>
      ))}
      {SEEDLINGS.map((pose) => (
        <Part key={pose[0]} at={pose}>
          <g class="open">
            <path class="green thin" d="M0 0q-3-14 0-28m-1 19q7-2 9-9" />
            <path
              class="blue thin"
              d="M-3-38c-5-11 11-11 6 0 9-8 14 7 2 6 10 7-3 15-5 4-2 11-15 3-5-4-12 1-7-14 2-6"
            />
            <path class="gold coal" d="M0-34h.1" />
          </g>
        </Part>
      ))}
    </>
  );
}

function Leaf(): JSX.Element {
  return <path class="green leaf" d="M0 0c-12-10-12-27 1-40 9 13 11 29-1 40q-1-14 0-26" />;
}

function Butterfly(): JSX.Element {
  return (
    <g class="cheer">
      <path class="fine dotted" d="M176 56c-2 16 20 18 16 32s-22 6-16-2 14 18-8 34" />
      <Part at={[183, 34, 22, 0.9]}>
        <path
          class="blue thin"
          d="M0 0c-6-18-22-14-17-2 2 4 7 5 11 5-12 4-5 19 6 3 11 16 18 1 6-3 4 0 9-1 11-5C22-14 6-18 0 0"
        />
        <path class="thin" d="M0 9V-5q-1-6-4-9m4 9q1-6 4-9" />
      </Part>
    </g>
  );
}
