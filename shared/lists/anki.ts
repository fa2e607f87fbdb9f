import { formatCsv, parseCsv } from './csv.ts';
import { linesOf } from './lines.ts';
import { DELIMITERS, isIn } from './rows.ts';

const ENTITIES: Record<string, string> = { nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

const withoutHtml = (cell: string): string =>
  cell
    .replace(/<\/?(br|div|p|li)\b[^<>]*>/gi, ' ')
    .replace(/<[^<>]*>|\[sound:[^[\]]*\]/g, '')
    .replace(/&#(x?[\da-f]{1,4});/gi, (_, code) => String.fromCharCode(Number(`0${code}`)))
    .replace(/&(\w+);/g, (entity, name) =>
      Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] as string) : entity,
    );

/** Anki's export says how it is to be read. It becomes a plain table, and any other text stays as it is. */
export function fromAnki(text: string): string {
  const [top, name = ''] = /^#separator:(\w+).*\n(?:#[a-z ]+:.*\n){0,9}/.exec(text) ?? [];
  if (!top) return text;
  const separator = name.toLowerCase().replace('pipe', 'bar');
  const others = [...top.matchAll(/ column:(\d+)/g)].map(([, column]) => Number(column) - 1);
  const lines = linesOf(text.slice(top.length)).map((line) => line.text);
  const rows = parseCsv(lines, isIn(DELIMITERS, separator) ? DELIMITERS[separator] : '\t').map((cells) =>
    cells
      .filter((_, at) => !others.includes(at))
      .slice(0, 2)
      .map(top.includes('#html:true') ? withoutHtml : String),
  );
  return top.replace(/.+/g, '').slice(1) + formatCsv([['Front', 'Back'], ...rows]).replaceAll('\r', '');
}
