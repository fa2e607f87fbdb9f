// `run.ts <target> <count>`: prints the outcomes that it saw, or throws. A process of its own, so that it can be capped.
import fc from 'fast-check';
import { SEED } from '../support/games.ts';
import { TARGETS } from './targets.ts';

/** Of the processor's time, which a busy machine does not stretch. Far more than any input needs. */
const HANG_SECONDS = 5;

const [name, count] = process.argv.slice(2);
const { inputs, check } = await TARGETS[name]();
const seen = new Set();
const property = fc.asyncProperty(inputs, async (input) => {
  const before = process.cpuUsage();
  seen.add(await check(input));
  if (process.cpuUsage(before).user > HANG_SECONDS * 1e6) throw new Error('It hangs');
});
const run = await fc.check(property, { seed: SEED, numRuns: Number(count), endOnFailure: true });
if (run.failed) {
  const input = JSON.stringify(run.counterexample).replace(/(.{1,18}?)\1{50,}/g, '«$1»…');
  throw new Error(`Input ${run.numRuns}: ${input.slice(0, 3000)}`, { cause: run.errorInstance });
}
console.log([...seen].sort().join());
// The database's channel to other tabs would keep it alive.
process.exit();
