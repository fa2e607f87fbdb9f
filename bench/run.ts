// npm run bench [-- NAME...]: runs the benchmarks, one at a time, and prints each figure beside its target.
import { cpus } from 'node:os';
import type { Row } from './row.ts';

const BENCHMARKS = [
  'bytes',
  'first-visit',
  'cold-start',
  'key-press',
  'worker-throughput',
  'worker-cpu',
  'worker-start',
  'history',
  'lists',
  'rounds',
  'class',
  'family',
  'requests',
  'hints',
  'review',
];

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !BENCHMARKS.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(' or ')}. Choose from: ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

const verdict = (met) => (met === undefined ? '' : met ? 'yes' : 'NO');

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
console.log('| What | Measured | Target | Baseline | Met |\n|---|---|---|---|---|');
for (const name of asked.length > 0 ? asked : BENCHMARKS) {
  const rows: Row[] = await (await import(`./${name}.ts`)).measure();
  for (const { what, measured, target, baseline = '', met } of rows) {
    console.log(`| ${[what, measured, target, baseline, verdict(met)].join(' | ')} |`);
  }
}
