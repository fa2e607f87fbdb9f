// npm run -s bench:boards -- [--answers FILE] [--guesses FILE] [--boards 2,4,8] [--games N] [--seed N]
import { parseArgs } from 'node:util';
import { BoardsSolver } from '../shared/solver/boards.ts';
import { sum, upTo } from '../shared/solver/lists.ts';
import { WordTable } from '../shared/solver/word-table.ts';
import { deal, plainPolicy, player, turnsFor } from './boards-games.ts';
import { readLists, runCommand, wholeNumber } from './solver-command.ts';
import { SourceError } from './solver-lists.ts';

const USAGE = `Usage: npm run -s bench:boards -- [options]
  --answers FILE  the possible answers, all of one length (default: ours)
  --guesses FILE  the other words that may be played (default: ours)
  --opener WORD   the plain solver's first guess (default: SALET if it is listed, else by entropy)
  --boards N,N    the numbers of boards (default: 2,4,8)
  --games N       the games at each number, which both solvers play (default: 2000)
  --seed N        what the secrets are drawn from (default: 1)`;

const OPTIONS = {
  answers: { type: 'string' },
  guesses: { type: 'string' },
  opener: { type: 'string' },
  boards: { type: 'string', default: '2,4,8' },
  games: { type: 'string', default: '2000' },
  seed: { type: 'string', default: '1' },
  help: { type: 'boolean', default: false },
} as const;

const meanOf = (numbers: number[]): number => sum(numbers) / numbers.length;

function standardError(numbers: number[]): number {
  const mean = meanOf(numbers);
  return Math.sqrt(meanOf(numbers.map((each) => (each - mean) ** 2)) / Math.max(1, numbers.length - 1));
}

runCommand(USAGE, () => {
  const { values: options } = parseArgs({ options: OPTIONS });
  if (options.help) return console.log(USAGE);
  const lists = readLists(options);
  const [games, seed] = [wholeNumber(options.games, '--games'), wholeNumber(options.seed, '--seed')];
  const counts = options.boards.split(',').map((count) => wholeNumber(count, '--boards'));
  if (Math.max(...counts) > lists.answers.length)
    throw new SourceError('--boards', `there are only ${lists.answers.length} answers`);

  const table = new WordTable([...new Set([...lists.answers, ...lists.guesses])]);
  const answers = upTo(lists.answers.length);
  const solver = new BoardsSolver(table, upTo(table.words.length));
  const plain = plainPolicy(table);
  const named = table.words.indexOf(lists.opener ?? 'salet');
  const plainOpener = named < 0 ? plain({ boards: [answers], turns: Infinity }) : named;
  const shown = (word: number): string => table.text(word).toUpperCase();

  console.log(`${answers.length} answers, ${table.words.length} guesses, ${games} games, seed ${seed}\n`);
  console.log(
    '| Boards | Openers: coach, plain | Coach | Plain | Difference ± standard error | Lost: coach, plain |',
  );
  console.log('|--:|---|--:|--:|--:|--:|');
  for (const count of counts) {
    const turns = turnsFor(table.length, count);
    const opener = solver.best({ boards: upTo(count).map(() => answers), turns });
    const secrets = deal(seed, games, count, answers.length);
    const ours = secrets.map(player(table, answers, opener, (position) => solver.best(position)));
    const theirs = secrets.map(player(table, answers, plainOpener, plain));
    const differences = ours.map((taken, game) => taken - theirs[game]);
    const cells = [
      count,
      `${shown(opener)}, ${shown(plainOpener)}`,
      meanOf(ours).toFixed(3),
      meanOf(theirs).toFixed(3),
      `${meanOf(differences).toFixed(3)} ± ${standardError(differences).toFixed(3)}`,
      [ours, theirs].map((each) => each.filter((taken) => taken > turns).length).join(', '),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
});
