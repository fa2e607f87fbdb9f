// Plays several boards out to the end, over every way that their secrets could fall.
import { hitChances } from './boards-shortlist.ts';
import type { WordIds, WordTable } from './word-table.ts';

export interface Outlook {
  /** The mean number of guesses that solve nothing. Play goes on past the last turn, until all is solved. */
  waste: number;
  /** The chance of running out of turns. */
  loss: number;
}

/** Winning comes before any saving of guesses. */
const LOSS = 1000;
const ROUNDING = 1e-9;

export const costOf = ({ waste, loss }: Outlook): number => waste + LOSS * loss;

interface Branch {
  /** The unsolved boards. */
  boards: WordIds[];
  /** How many ways the secrets can fall to give these replies. */
  ways: number;
  /** The family that each board fell into, solved or not. */
  families: WordIds[];
}

export class BoardsEndgame {
  private readonly table: WordTable;
  private readonly probes: WordIds;
  private readonly known = new Map<string, Outlook>();

  /** It plays the words that might solve a board, and `probes`. */
  constructor(table: WordTable, probes: WordIds) {
    this.table = table;
    this.probes = probes;
  }

  /** `spare` is how many guesses may solve nothing. Gives up, with a cost at least as high, at `limit`. */
  after(guess: number, boards: readonly WordIds[], spare: number, limit = Infinity): Outlook {
    const branches = this.branches(guess, boards);
    const allWays = branches.reduce((total, { ways }) => total + ways, 0);
    const missedBy = (branch: Branch): number => (branch.boards.length === boards.length ? 1 : 0);
    const outlook = { waste: 0, loss: 0 };
    for (const branch of branches) outlook.waste += (missedBy(branch) * branch.ways) / allWays;
    for (const branch of branches) {
      if (costOf(outlook) >= limit) break;
      const left = spare - missedBy(branch);
      const next = this.best(branch.boards, left < 0 ? Infinity : left);
      outlook.waste += (next.waste * branch.ways) / allWays;
      outlook.loss += ((left < 0 ? 1 : next.loss) * branch.ways) / allWays;
    }
    return outlook;
  }

  private best(boards: readonly WordIds[], spare: number): Outlook {
    if (boards.every((words) => words.length === 1)) return { waste: 0, loss: 0 };
    // A sure word must be played some time, and the sooner the more its marks can help.
    const sure = boards.find((words) => words.length === 1)?.[0];
    if (sure !== undefined) return this.after(sure, boards, spare);
    const key = `${spare} ${boards.join(' ')}`;
    const outlook = this.known.get(key) ?? this.explore(boards, spare);
    this.known.set(key, outlook);
    return outlook;
  }

  private explore(boards: readonly WordIds[], spare: number): Outlook {
    const chances = hitChances(boards);
    const hopeful = [...chances.keys()].sort((a, b) => (chances.get(b) ?? 0) - (chances.get(a) ?? 0));
    let best: Outlook = { waste: Infinity, loss: 0 };
    for (const guess of new Set([...hopeful, ...this.probes])) {
      const miss = 1 - (chances.get(guess) ?? 0);
      if (costOf({ waste: miss, loss: spare === 0 ? miss : 0 }) >= costOf(best) - ROUNDING) break;
      if (miss === 1 && boards.every((words) => this.table.split(guess, words).size === 1)) continue;
      const outlook = this.after(guess, boards, spare, costOf(best));
      if (costOf(outlook) < costOf(best) - ROUNDING) best = outlook;
    }
    return best;
  }

  private branches(guess: number, boards: readonly WordIds[]): Branch[] {
    let branches: Branch[] = [{ boards: [], ways: 1, families: [] }];
    for (const words of boards) {
      const split = [...this.table.split(guess, words).values()];
      const longer: Branch[] = [];
      for (const { boards: earlier, ways, families } of branches) {
        for (const family of split) {
          const [first = 0] = family;
          // Secrets differ, so each earlier board in the same family has taken one of its words.
          const taken = families.filter(
            (other) => other[0] === first && other.length === family.length,
          ).length;
          const free = family.length - taken;
          if (free <= 0) continue;
          longer.push({
            boards: first === guess ? earlier : [...earlier, family],
            ways: ways * free,
            families: [...families, family],
          });
        }
      }
      branches = longer;
    }
    return branches;
  }
}
