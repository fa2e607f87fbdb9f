// The solver's inner loop. For each part of a guess it keeps a row of that part's shares against all the
// answers, and a guess's replies are the sum of its rows. A reply fits in 8, 16 or 32 bits and a sum never
// carries, so the rows are added as 32-bit cells, which marks up to four answers at once.
import { type Packed, Tally } from './tally.ts';
import type { WordIds, WordTable } from './word-table.ts';

/** How each guess, in the order given, splits the answers. */
export interface Splits {
  /** The number of distinct replies: more is better. */
  families: Int32Array;
  /** The number of pairs of answers that get the same reply: fewer is better. */
  clashes: Float64Array;
}

/** Rows are forgotten and made again when they would pass 16 MB, so long lists cost time and not memory. */
const MAX_CELLS = 1 << 22;

function packed(cellCount: number, perCell: number): Packed {
  const cells = new Int32Array(cellCount);
  if (perCell === 1) return { cells, replies: cells };
  return { cells, replies: perCell === 4 ? new Uint8Array(cells.buffer) : new Uint16Array(cells.buffer) };
}

export class Ranker {
  private readonly table: WordTable;
  private readonly perCell: number;
  private answers: WordIds = [];
  private rowCells = 0;
  private rows: Packed;
  private total: Packed;
  /** The cell where each part's row starts, or -1. */
  private readonly rowStarts: Int32Array;
  private partsWithRows: number[] = [];
  private readonly tally: Tally;
  private readonly splits: Splits;

  constructor(table: WordTable) {
    this.table = table;
    this.perCell = [4, 2].find((count) => table.solved < 2 ** (32 / count)) ?? 1;
    this.rows = packed(0, this.perCell);
    this.total = packed(0, this.perCell);
    this.rowStarts = new Int32Array(table.letterCount << table.length).fill(-1);
    this.splits = {
      families: new Int32Array(table.words.length),
      clashes: new Float64Array(table.words.length),
    };
    this.tally = new Tally(table.solved + 1);
  }

  /** The result is written over by the next call. */
  rank(guesses: WordIds, answers: WordIds): Splits {
    this.prepare(guesses.length, answers);
    const { splits } = this;
    for (let index = 0; index < guesses.length; index++) {
      this.addRows(guesses[index] ?? 0);
      this.tally.count(this.total, answers.length);
      splits.families[index] = this.tally.families;
      splits.clashes[index] = this.tally.clashes;
    }
    return splits;
  }

  private prepare(guesses: number, answers: WordIds): void {
    const { perCell, table } = this;
    const cells = Math.ceil(answers.length / perCell);
    const mostRows = Math.min(this.rowStarts.length, guesses * table.length, Math.floor(MAX_CELLS / cells));
    const room = (Math.max(mostRows, table.length) + 1) * cells;
    if (this.rows.cells.length < room) this.rows = packed(room, perCell);
    if (this.total.cells.length < cells) this.total = packed(cells, perCell);
    this.answers = answers;
    this.rowCells = cells;
    this.forgetRows();
  }

  private forgetRows(): void {
    for (const part of this.partsWithRows) this.rowStarts[part] = -1;
    this.partsWithRows = [];
    // A row of zeros comes first, to make up the last five of a word's rows.
    this.makeRow(0);
  }

  private makeRow(part: number): number {
    const start = this.partsWithRows.length * this.rowCells;
    // The last cell may have room to spare, and must hold no leftovers that could carry.
    this.rows.cells[start + this.rowCells - 1] = 0;
    this.table.writeShares(part, this.answers, this.rows.replies, start * this.perCell);
    this.partsWithRows.push(part);
    this.rowStarts[part] = start;
    return start;
  }

  private rowOf(guess: number, at: number): number {
    const { parts, length } = this.table;
    if (at >= length) return 0;
    const part = parts[guess * length + at] ?? 0;
    const start = this.rowStarts[part] ?? -1;
    return start < 0 ? this.makeRow(part) : start;
  }

  /** Leaves the guess's replies in `total`. */
  private addRows(guess: number): void {
    const { rowCells, rows, total } = this;
    const { length } = this.table;
    if ((this.partsWithRows.length + length) * rowCells > rows.cells.length) this.forgetRows();
    for (let at = 0; at < length; at += 5) {
      const a = this.rowOf(guess, at);
      if (a === 0) break;
      const b = this.rowOf(guess, at + 1);
      const c = this.rowOf(guess, at + 2);
      const d = this.rowOf(guess, at + 3);
      const e = this.rowOf(guess, at + 4);
      addFive(total.cells, at === 0 ? 0 : -1, rowCells, rows.cells, a, b, c, d, e);
    }
  }
}

/** Adds five rows to what the mask `keep` leaves of the total. One pass for five saves loads and stores. */
function addFive(
  total: Int32Array,
  keep: number,
  cells: number,
  rows: Int32Array,
  a: number,
  b: number,
  c: number,
  d: number,
  e: number,
): void {
  for (let cell = 0; cell < cells; cell++) {
    const some = (((total[cell] ?? 0) & keep) + (rows[a + cell] ?? 0) + (rows[b + cell] ?? 0)) | 0;
    total[cell] = (some + (rows[c + cell] ?? 0) + (rows[d + cell] ?? 0) + (rows[e + cell] ?? 0)) | 0;
  }
}
