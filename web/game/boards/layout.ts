// How many boards stand side by side, and how large their tiles are. All sizes are in pixels, as in cards.css.
const GAP = { across: 6, down: 10 };
/** Around all the cards. */
const MARGINS = { across: 10, down: 14 };
/** A card's padding and border, on both sides together. */
const SIDES = 8;
/** All of a card's height that is not rows. */
const FRAME = 14;
/** The line of known letters, in rows. */
const KNOWN = 0.8;
const TILE = { least: 20, leastAcross: 22, scrolling: 30, most: 60 };
/** Columns are chosen for this many rows, so that they stay as they are from turn to turn. */
const USUAL_ROWS = 5;

export interface Room {
  width: number;
  height: number;
}

interface Cards {
  count: number;
  length: number;
  /** Of the tallest. */
  rows: number;
}

interface Layout {
  columns: number;
  tile: number;
  /** Of a card with few rows, where there is room to spare. */
  height: number;
}

/** All in view if their letters can then be read, and otherwise as many across as can be. */
export function layoutOf(room: Room, { count, length, rows }: Cards): Layout {
  const widthOf = (columns: number): number =>
    (room.width - MARGINS.across + GAP.across) / columns - GAP.across;
  const heightOf = (lines: number): number => (room.height - MARGINS.down + GAP.down) / lines - GAP.down;
  const across = (columns: number): number => (widthOf(columns) - SIDES) / length;
  const down = (lines: number, tiles: number): number => (heightOf(lines) - FRAME) / (tiles + KNOWN);
  const fitting = (columns: number): number =>
    Math.min(across(columns), down(Math.ceil(count / columns), USUAL_ROWS));

  // Three and one would look like a mistake.
  const choices = Array.from({ length: count }, (_, at) => at + 1).filter(
    (columns) => columns === 1 || (across(columns) >= TILE.leastAcross && !(count === 4 && columns === 3)),
  );
  const best = choices.reduce((a, b) => (fitting(b) > fitting(a) ? b : a), 1);
  const columns = fitting(best) >= TILE.least ? best : (choices.at(-1) as number);
  const lines = Math.ceil(count / columns);
  const tiles = Math.max(rows, USUAL_ROWS - 1);
  // Where the cards must scroll, one of them at least is to be seen whole.
  const inView = down(lines, tiles);
  const wanted = inView < TILE.least && lines > 2 ? Math.min(down(1, tiles), TILE.scrolling) : inView;
  const tile = Math.floor(2 * Math.min(across(columns), Math.max(wanted, TILE.least), TILE.most)) / 2;
  const height = Math.min(heightOf(lines), tile * (USUAL_ROWS + KNOWN) + FRAME);
  return { columns, tile, height: Math.max(0, Math.floor(height)) };
}
