// How fast the solver ranks guesses. Run with a length, it prints that length's row of the table, so that
// each length starts cold and has its own peak of memory.
import { fileURLToPath } from 'node:url';
import { markCode } from '../shared/game/marks.ts';
import { upTo } from '../shared/solver/lists.ts';
import { Ranker } from '../shared/solver/ranker.ts';
import { WordTable } from '../shared/solver/word-table.ts';
import { ownAnswers, ownGuesses } from './solver-lists.ts';

/** The plain loop is too slow to run in full. */
const PLAIN_PAIRS = 500_000;
const WARM_PAIRS = 40_000_000;

const best = (runs: number, measure: () => number): number => Math.max(...upTo(runs).map(measure));

/** Millions of pairs a second. */
function rate(pairs: number, work: () => void): number {
  const start = performance.now();
  work();
  return pairs / (performance.now() - start) / 1000;
}

/** Ranks every word against every answer, with the making of all tables included. */
export function solverRate(answers: string[], guesses: string[]): number {
  const words = [...new Set([...answers, ...guesses])];
  return rate(words.length * answers.length, () => {
    new Ranker(new WordTable(words)).rank(upTo(words.length), upTo(answers.length));
  });
}

/** Counts each guess's distinct replies with the engine's own marking and a typed array. */
function plainRate(answers: string[], guesses: string[], length: number): number {
  const step = Math.ceil((guesses.length * answers.length) / PLAIN_PAIRS);
  const sample = guesses.filter((_, index) => index % step === 0);
  const lastSeen = new Int32Array(3 ** length).fill(-1);
  const families = new Int32Array(sample.length);
  return rate(sample.length * answers.length, () => {
    sample.forEach((guess, index) => {
      for (const answer of answers) {
        const reply = markCode(guess, answer);
        if (lastSeen[reply] !== index) (families[index] as number)++;
        lastSeen[reply] = index;
      }
    });
  });
}

export const peakMegabytes = (): number => Math.round(process.resourceUsage().maxRSS / 1024);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const length = Number(process.argv[2]);
  const [answers, guesses] = [ownAnswers(length), ownGuesses(length)];
  const cold = solverRate(answers, guesses);
  const megabytes = peakMegabytes();
  // Short lists are done before the compiler is, so they are ranked again until it has caught up.
  const runs = Math.ceil(WARM_PAIRS / (guesses.length * answers.length));
  const warm = best(runs, () => solverRate(answers, guesses));
  const plain = best(3, () => plainRate(answers, guesses, length));
  const figures = [cold.toFixed(0), warm.toFixed(0), plain.toFixed(1), `${(warm / plain).toFixed(0)}×`];
  console.log(`| ${[length, guesses.length, answers.length, ...figures, megabytes].join(' | ')} |`);
}
