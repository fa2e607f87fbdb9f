// How many boards stand side by side, and how large their tiles are. All sizes are in pixels, as in boards.css.
const GAP = 6;
/** A card's padding and border, on both sides together. */
const SIDES = 8;
/** All of a card's height that is not rows. */
const FRAME = 28;
/** The line of known letters, in rows. */
const KNOWN = 0.8;
const TILE = { least: 23, scrolling: 30, most: 60 };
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

/** All in view if their letters can then be read, and otherwise as many across as can be. */
export function layoutOf(
  { width, height }: Room,
  { count, length, rows }: Cards,
): { columns: number; tile: number } {
  const across = (columns: number): number => ((width + GAP) / columns - GAP - SIDES) / length;
  const down = (columns: number, lines: number): number =>
    ((height + GAP) / Math.ceil(count / columns) - GAP - FRAME) / (lines + KNOWN);
  const fitting = (columns: number): number => Math.min(across(columns), down(columns, USUAL_ROWS));

  // Three and one would look like a mistake.
  const choices = Array.from({ length: count }, (_, at) => at + 1).filter(
    (columns) => columns === 1 || (across(columns) >= TILE.least && !(count === 4 && columns === 3)),
  );
  const best = choices.reduce((a, b) => (fitting(b) > fitting(a) ? b : a), 1);
  const columns = fitting(best) >= TILE.least ? best : (choices.at(-1) as number);
  const inView = down(columns, Math.max(rows, USUAL_ROWS));
  const wanted = count > 4 && inView < TILE.least ? TILE.scrolling : Math.max(inView, TILE.least);
  return { columns, tile: Math.floor(Math.min(across(columns), wanted, TILE.most) * 2) / 2 };
}
