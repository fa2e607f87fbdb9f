// The plausible ways to read a text, judged from its first lines. Where there are several, the player chooses.
import { withoutMarker } from './cells.ts';
import { CLUE_NAME, ENTRY_NAME, headingCounts, NO_CLUE_NAME } from './headings.ts';
import { type Layout, NO_COLUMN, type Shape } from './layout.ts';
import type { Line } from './lines.ts';
import { areClues, isBareRun, isWording, meanWords, most, repeats, wordsIn } from './looks.ts';
import { columnsOf, filledCells, isIn, JOINTS, type Row, rowsOf, type Separator } from './rows.ts';
import { isTyped, likelySeparators, separatorsIn } from './separator.ts';

export const LAST_AND = /\s(?:and|or|&|y|et|und|e|i)\s(?=\S)/;

type Way = Partial<Layout> & { shape: Shape };

const isParted = (row: Row): boolean => filledCells(row).length > 1;
const amongPhrases = (rows: Row[]): boolean => most(rows, (row) => !isParted(row) && wordsIn(row.text) > 1);
const by = (separator: Separator, ...shapes: Shape[]): Way[] => shapes.map((shape) => ({ separator, shape }));

/** With no separator but spaces and line ends. */
function plainWays(lines: Line[]): Way[] {
  const texts = lines.map(({ text }) => withoutMarker(text.trim()));
  const sizes = texts.map(wordsIn);
  const inTurn = sizes.length > 3 && sizes.every((size, at) => at % 2 === 0 || size > (sizes[at - 1] ?? 0));
  const runs = texts.filter((text) => isBareRun(text) || wordsIn(text) > (/^\p{Ll}/u.test(text) ? 3 : 4));
  if (texts.length > 1 && most(texts, (text) => text.search(JOINTS.sign) > 0)) return by('sign', 'columns');
  if (most(texts, (text) => /^(\S{2,})\s.*\b\1\b/i.test(text))) return by('space', 'columns');
  if (inTurn && meanWords(texts) >= 1.75) return by('line', 'columns');
  if (runs.length < texts.length / 2) return [];
  return texts.length > 1 && !most(texts, isBareRun)
    ? by('space', 'columns', 'several')
    : by('space', 'several');
}

/** "cat - a pet", unless it is "Pets: cat, dog" or "cat - dog - owl". */
function jointWays(joint: Separator, rows: Row[]): Way[] {
  const rests = rows.filter(isParted).map(({ line, cells }) => ({ line, text: cells[1] ?? '' }));
  const isSeries = (inner: Separator, row: Row): boolean => {
    const cells = filledCells(row);
    if (inner === 'space') return joint === 'colon' && cells.length > 3 && isBareRun(row.text);
    if (cells.slice(1).some((cell) => separatorsIn(cell)[0] === joint)) return true;
    return cells.length > (joint === 'colon' || joint === inner ? 1 : 2) && !areClues(cells);
  };
  const inner = (['comma', 'semicolon', 'slash', joint, 'dash', 'space'] as const).find(
    (each) => rowsOf(rests, each, true).filter((row) => isSeries(each, row)).length >= rests.length / 2,
  );
  if (inner && joint !== 'bracket') return [...by(inner, 'several'), ...by(joint, 'columns')];
  const isRare = rests.length <= rows.length / 2 && !areClues(rests.map(({ text }) => text));
  const isPunctuation = joint === 'colon' || (joint === 'dash' && amongPhrases(rows));
  return joint === 'stop' || (isRare && isPunctuation) ? by(joint, 'columns', 'one') : by(joint, 'columns');
}

/** Cells side by side are surely an entry and its clue only where the columns differ in kind. */
function cellShapes(separator: Separator, rows: Row[]): Shape[] {
  const parted = rows.filter(isParted);
  const columns = columnsOf(parted).filter(
    (each) => each.length > parted.length / 2 && most(each, isWording),
  );
  const [first = [], second = []] = columns;
  const isProse = most(parted, ({ text }) => isTyped(text, separator));
  const isPairs = columns.length === 2;
  const hasClues = isProse ? areClues(second) && !areClues(first) : new Set(columns.map(areClues)).size > 1;
  const isWordier = Math.max(...columns.map(meanWords)) - Math.min(...columns.map(meanWords)) >= 1;
  const accents = columns.map((each) => each.filter((cell) => /(?![a-z])\p{L}/iu.test(cell)).length);
  const isTranslated = accents.includes(0) && Math.max(...accents) >= Math.max(2, parted.length / 2);

  if (columns.length === 1) return ['columns'];
  // "Look, no hands" among lines with no comma
  if ((isProse || separator === 'gap') && isPairs && parted.length < rows.length / 2) {
    if (hasClues) return ['columns', 'one'];
    return isWordier || amongPhrases(rows) ? ['one'] : ['several', 'one'];
  }
  if (parted.length === 1 && !isPairs) return hasClues && isProse ? ['several', 'columns'] : ['several'];
  if (hasClues || columns.some(repeats) || (isPairs && isTranslated && !isProse)) return ['columns'];
  if (isProse && isPairs && meanWords(first) >= 1.75) return ['one', 'several', 'columns'];
  if (rows.length === 1) return isWordier && !isProse ? ['columns', 'several'] : ['several'];
  if (isWordier && isPairs && !isProse) return ['columns'];
  return isPairs || isWordier || (!isProse && columns.length === 3) ? ['columns', 'several'] : ['several'];
}

function waysWith(separator: Separator, lines: Line[]): Way[] {
  const rows = rowsOf(lines, separator);
  const [headings = 0, doubt] = headingCounts(rows);
  const table: Way = { separator, shape: 'columns', headings };
  if (headings > 0 && doubt === undefined) return [table];
  if (isIn(JOINTS, separator)) return jointWays(separator, rows);
  const shapes = cellShapes(separator, rows);
  // "and/or"
  if (separator === 'slash' && !lines.some(({ text }) => /\s[/·]/.test(text))) shapes.push('one');
  const mayBeTable = shapes.includes('columns') || !isTyped(rows[headings - 1]?.text ?? '', separator);
  return [...(headings > 0 && mayBeTable ? [table] : []), ...by(separator, ...shapes)];
}

/** Each column that may hold the entries, with the one that then holds the clues. */
function withColumns(way: Way, lines: Line[]): Layout[] {
  const separator = way.shape === 'one' ? undefined : way.separator;
  const layout = { headings: 0, entryColumn: 0, clueColumn: NO_COLUMN, ...way, separator };
  if (way.shape !== 'columns') return [layout];
  const rows = rowsOf(lines, separator);
  const names = rows[layout.headings - 1]?.cells.map((cell) => cell.trim()) ?? [];
  const all = columnsOf(rows.slice(layout.headings)).map((cells, at) => ({
    at,
    cells,
    name: names[at] ?? '',
  }));
  const usable = all.filter(({ cells, name }) => cells.length > 0 && !NO_CLUE_NAME.test(name));
  const worded = usable.filter(({ cells, name }) => most(cells, isWording) && !CLUE_NAME.test(name));
  const [first = worded[0], second] = worded.filter(({ cells }) => !repeats(cells));
  // Clues may come first, and under a header either of two languages may be the one to practise.
  const isRival =
    first &&
    second &&
    !areClues(second.cells) &&
    (names.length > 1 || areClues(first.cells) || meanWords(first.cells) - meanWords(second.cells) > 0.5);
  const named = way.entryColumn ?? all.find(({ name }) => ENTRY_NAME.test(name))?.at;
  const size = ({ cells }: { cells: string[] }): number => cells.length * meanWords(cells.filter(isWording));
  return (named === undefined && isRival ? [first.at, second.at] : [named ?? first?.at ?? 0]).map((entry) => {
    const others = usable.filter((each) => each.at > entry || (each.at < entry && size(each) > 0));
    const clue =
      all.find(({ at, name }) => at !== entry && CLUE_NAME.test(name)) ??
      others.sort((a, b) => size(b) - size(a))[0];
    return { ...layout, entryColumn: entry, clueColumn: way.clueColumn ?? clue?.at ?? NO_COLUMN };
  });
}

/** At least one, the likeliest first. Once the player has `chosen` anything, exactly one. */
export function layoutsOf(lines: Line[], chosen: Partial<Layout>): Layout[] {
  const likely = chosen.separator ? [chosen.separator] : likelySeparators(lines);
  const ways = likely.flatMap((separator) => waysWith(separator, lines));
  // A title's punctuation says nothing of the lines below it.
  const plain = likely.length > 0 ? lines.slice(1) : lines;
  if (plain.length > 0 && likelySeparators(plain).length === 0) ways.push(...plainWays(plain));
  if (likely.length === 0)
    for (const headings of headingCounts(rowsOf(lines))) ways.push({ shape: 'one', headings });
  if (Object.keys(chosen).length > 0)
    return withColumns({ shape: 'one', ...ways[0], ...chosen, separator: likely[0] ?? 'space' }, lines).slice(
      0,
      1,
    );

  const endsInAnd = (row: Row): boolean => isParted(row) && LAST_AND.test(filledCells(row).at(-1) ?? '');
  return ways.flatMap((way) => {
    const hasAnd = way.shape === 'several' && rowsOf(lines, way.separator).some(endsInAnd);
    return [...(hasAnd ? withColumns({ ...way, partsAnd: true }, lines) : []), ...withColumns(way, lines)];
  });
}
