// What each further isolate adds to a workerd process as it starts.
import { startIsolates } from '../tests/support/isolates.ts';
import type { Row } from './row.ts';
import { cpuClock, GAME, workerdFiles } from './worker-runtime.ts';

const FURTHER = 8;
/** Cloudflare's. */
const LIMITS = { ms: 1000, MB: 128 };

async function costOf(count: number) {
  const { stop } = await startIsolates(Array(count).fill(GAME));
  const cost = { ms: cpuClock()(), MB: workerdFiles()('status').match(/VmRSS:\s*(\d+)/)[1] / 1024 };
  await stop();
  return cost;
}

export async function measure(): Promise<Row[]> {
  if (process.platform !== 'linux')
    return [{ what: "An isolate's start", measured: 'not measured: needs Linux', target: '' }];
  const [one, more] = [await costOf(1), await costOf(1 + FURTHER)];
  return Object.entries({ ms: 'start, in CPU', MB: 'resident memory' }).map(([unit, name]) => {
    const each = Math.round((more[unit] - one[unit]) / FURTHER);
    return {
      what: `An isolate's ${name}`,
      measured: `${each} ${unit}`,
      target: `≤ ${LIMITS[unit]} ${unit}`,
      met: each <= LIMITS[unit],
    };
  });
}
