import { withoutMarker } from './cells.ts';
import { type Line, QUOTED_CELL } from './lines.ts';
import { JOINTS, type Separator } from './rows.ts';

const { sign: _tooCommon, ...TELLING_JOINTS } = JOINTS;

/** No prose has the first two ranks. Within a rank, the first in the line counts. */
const SIGNS: Partial<Record<Separator, RegExp>>[] = [
  { tab: /\t/ },
  { bar: /\|/, semicolon: /;\S/, comma: /\D,\S|,[^\s\d]/ },
  { ...TELLING_JOINTS, semicolon: /;/, comma: /,\s/, slash: /\s[/·]\s/, gap: /[\p{L}\d]\s{2,}[\p{L}\d]/u },
  { slash: /\p{L}\/\p{L}/u },
];

/** The separators in a line, the likeliest first. */
export function separatorsIn(text: string): Separator[] {
  const bare = withoutMarker(text.replace(QUOTED_CELL, '$1x').replace(/^[\s,;|]+|[\s,;|]+$/g, ''));
  const found = SIGNS.map((rank) => Object.entries(rank).filter(([, sign]) => sign.test(bare)));
  const ranked = found.flatMap((rank) => rank.sort((a, b) => bare.search(a[1]) - bare.search(b[1])));
  return ranked.map(([name]) => name as Separator);
}

/** With a space after each comma, as a person writes and a spreadsheet does not. */
export const isTyped = (text: string, separator: Separator): boolean =>
  separator === 'slash' || (['comma', 'semicolon'].includes(separator) && !/[,;][\p{L}"]/u.test(text));

/** Each line votes, but the first may be a title. A close second is offered too. */
export function likelySeparators(lines: readonly Line[]): Separator[] {
  const votes = lines.map(({ text }) => separatorsIn(text)[0]);
  const score = (name: Separator): number =>
    votes.filter((each) => each === name).length - (votes[0] === name ? 0.5 : 0);
  const ranked = [...new Set(votes.flatMap((name) => name ?? []))].sort((a, b) => score(b) - score(a));
  return ranked.slice(0, 2).filter((name) => score(name) > score(ranked[0] as Separator) / 2);
}
