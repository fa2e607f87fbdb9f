// A text as its lines that hold something. Only what is marked is acted on here.
import { isHeading } from './cells.ts';
import { most } from './looks.ts';

export interface Line {
  line: number;
  text: string;
  isHeading?: boolean;
}

/** How many lines decide how a text may be read. */
export const SAMPLE_LINES = 200;

/** Bounded, since a longer match can overflow the stack. */
export const QUOTED_CELL = /(^|[,;\t|] ?)"((?:[^"]|""){0,4000})"(?=([,;\t|])| *$)/gm;

const NUMBERED = /^\s*(?:\d{1,3}[.)]|•)/;
const NEXT_NUMBER = /\s(?=(?:\d{1,3}[.)]|•)\s{0,9}\p{L})/u;

/** A line break in a cell of a table becomes `\v`. A cell that stands alone is a list in itself. */
function closeUp(cell: string, before: string, inner: string, after?: string): string {
  if (!inner.includes('\n')) return cell;
  return before || after ? cell.replaceAll('\n', '\v') : inner;
}

/** Word copies a tab after each bullet, and its second bullet is the letter o. One "o" alone may be an entry. */
function withoutBulletTabs(text: string): string {
  const bullets = text.slice(0, 9999).match(/^ *o\t/gm)?.[1] ? /^ *[o§•·\p{Co}]\t/gmu : /^ *[§•·\p{Co}]\t/gmu;
  return text.replace(bullets, '• ');
}

export function linesOf(raw: string): Line[] {
  const text = withoutBulletTabs(raw).replace(QUOTED_CELL, closeUp);
  const lines: Line[] = [];
  // Empty lines and rules are passed over, since there may be millions.
  const filled = /[^\s!-/:-@[-`{-~]/g;
  for (let line = 1, counted = 0; filled.test(text); ) {
    const start = text.lastIndexOf('\n', filled.lastIndex - 1) + 1;
    const end = text.indexOf('\n', start) + 1 || text.length + 1;
    for (; counted < start; counted++) if (text[counted] === '\n' || text[counted] === '\v') line++;
    const own = text.slice(start, end - 1);
    const isUnderlined = lines.length === 0 && /^(===|---)/.test(text.slice(end, end + 3));
    lines.push({ line, text: own, isHeading: (isUnderlined && !own.includes('|')) || isHeading(own) });
    filled.lastIndex = end;
  }
  // Quizlet can put every card on one line: "perro,dog;gato,cat"
  const cards = lines.length === 1 && !text.includes('; ') ? text.trim().replace(/;$/, '').split(';') : [];
  if (cards.length > 2 && cards.every((card) => /^[^,\t"]+[,\t][^"]+$/.test(card)))
    return cards.map((card) => ({ line: lines[0]?.line ?? 1, text: card }));
  // "1. because   6. would"
  const numbered = lines.slice(0, SAMPLE_LINES).filter(({ text }) => NUMBERED.test(text));
  if (!most(numbered, ({ text }) => NEXT_NUMBER.test(text.trim()))) return lines;
  const parted = (text: string): string[] => (NUMBERED.test(text) ? text.trim().split(NEXT_NUMBER) : [text]);
  return lines.flatMap((each) => parted(each.text).map((text) => ({ ...each, text })));
}
