// npm run -s bench:solver -- [--answers FILE] [--guesses FILE] [--opener WORD] [--hard] [--paths OUT]
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { MODE_RULES, range, relaxedTurns, WORD_LENGTHS } from '../shared/game/modes.ts';
import { HangmanSolver } from '../shared/solver/hangman.ts';
import { groupBy, sum, upTo } from '../shared/solver/lists.ts';
import { readLists, runCommand, wholeNumber } from './solver-command.ts';
import { ownAnswers } from './solver-lists.ts';
import { peakMegabytes, solverRate } from './solver-speed.ts';
import { solveAll } from './strategy.ts';

const USAGE = `Usage: npm run -s bench:solver -- [options]
  --answers FILE  the possible answers, all of one length (default: ours)
  --guesses FILE  the other words that may be played (default: ours)
  --opener WORD   the first guess (default: found by a narrow search)
  --hard          keep correct letters in place, and use every marked letter
  --turns N       find as many answers as possible within N turns (default: as in Relaxed; 6 at five letters)
  --seconds N     stop improving the strategy after N seconds (default: 40)
  --paths OUT     write a line for each answer: the guesses played`;

const OPTIONS = {
  answers: { type: 'string' },
  guesses: { type: 'string' },
  opener: { type: 'string' },
  hard: { type: 'boolean', default: false },
  turns: { type: 'string' },
  seconds: { type: 'string', default: '40' },
  paths: { type: 'string' },
  help: { type: 'boolean', default: false },
} as const;

type Options = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

const HANGMAN_WIDTH = 4;

function benchStrategy(options: Options): void {
  const { answers, guesses, opener } = readLists(options);
  const length = answers[0]?.length ?? 0;
  const turns = options.turns === undefined ? relaxedTurns(length) : wholeNumber(options.turns, '--turns');
  const difficulty = options.hard ? 'hard' : 'normal';
  const allowed = wholeNumber(options.seconds, '--seconds') * 1000;
  // A path that cannot be written should fail now, not after the search.
  if (options.paths !== undefined) writeFileSync(options.paths, '', { flag: 'a' });

  console.log(`${answers.length} answers and ${guesses.length} guesses of ${length} letters`);
  console.log(`Ranking, cold: ${solverRate(answers, guesses).toFixed(0)} million pairs a second`);
  const start = performance.now();
  const stopped = (): boolean => performance.now() - start > allowed;
  const paths = [...solveAll({ answers, guesses, opener, turns, difficulty, stopped }).values()];
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const needed = paths.map((path) => path.length).sort((a, b) => a - b);
  const spread = [...groupBy(needed, (count) => count)].map(([count, all]) => `${all.length} in ${count}`);
  console.log(`Opener: ${paths[0]?.[0]}, in ${difficulty} mode`);
  console.log(`Total guesses: ${sum(needed)} (mean ${(sum(needed) / needed.length).toFixed(4)})`);
  console.log(`Found: ${spread.join(', ')}`);
  console.log(`Not found within ${turns} turns: ${needed.filter((count) => count > turns).length}`);
  console.log(`Search: ${seconds} s${stopped() ? ', stopped by the clock' : ''}`);
  console.log(`Peak memory of the process: ${peakMegabytes()} MB`);
  if (options.paths !== undefined)
    writeFileSync(options.paths, paths.map((path) => `${path.join(' ')}\n`).join(''));
}

function benchSpeed(): void {
  console.log('\nRanking, in millions of pairs a second:\n');
  console.log('| Length | Guesses | Answers | Cold | Warm | Plain loop | Warm ÷ plain | Peak MB |');
  console.log(`|${'--:|'.repeat(8)}`);
  const script = fileURLToPath(new URL('solver-speed.ts', import.meta.url));
  for (const length of range(WORD_LENGTHS)) {
    execFileSync(process.execPath, [...process.execArgv, script, String(length)], { stdio: 'inherit' });
  }
}

function benchHangman(): void {
  const lives = MODE_RULES.classic.budget;
  console.log(
    `\nHangman, games won with ${lives} lives:\n\n| Length | Most common letter | Solver |\n|--:|--:|--:|`,
  );
  for (const length of range({ min: 3, max: 6 })) {
    const words = ownAnswers(length);
    const everyWord = upTo(words.length);
    const won = [1, HANGMAN_WIDTH].map((width) => {
      const solver = new HangmanSolver(words, { hitsCost: false, width });
      const lost = solver.losses(everyWord, lives);
      return `${(100 - (100 * lost) / words.length).toFixed(1)}%`;
    });
    console.log(`| ${length} | ${won.join(' | ')} |`);
  }
}

runCommand(USAGE, () => {
  const { values: options } = parseArgs({ options: OPTIONS });
  if (options.help) console.log(USAGE);
  else benchStrategy(options);
  if (!options.help && options.answers === undefined && options.guesses === undefined) {
    benchSpeed();
    benchHangman();
  }
});
