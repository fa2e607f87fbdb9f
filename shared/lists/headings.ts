// The names that people give to columns.
import { filledCells, type Row } from './rows.ts';

const named = (names: string, rest = '(?: ?\\(.*\\))?\\W*$'): RegExp =>
  new RegExp(`^\\W*(?:(?:spelling|secret|key|target|english|example)[ _]?)?(?:${names})s?${rest}`, 'i');

export const ENTRY_NAME = named(
  'word|entry|entries|phrase|term|vocab|vocabulary|spelling|word ?list|answer|solution|secret|front|' +
    'palabra|mot|wort|wörter|vokabel|palavra|słow[oa]|słówko|respuesta|réponse|lösung|resposta|hasło',
);
export const CLUE_NAME = named(
  'clue|hint|d[eé]finition|meaning|description|question|translation|sentence|example|what it means|use (?:it )?in|' +
    'back$|hinweis|bedeutung|übersetzung|indice|traduction|pista|definición|significado|dica|podpowiedź|znaczenie',
  '(?:$|\\W\\D*$)',
);
const OTHER_NAME = named(
  'english|french|german|spanish|italian|latin|polish|deutsch|englisch|français|anglais|español|inglés|polski|angielski|' +
    'name|text|item|country|capital|category|topic|note|fact',
);
export const NO_CLUE_NAME = named(
  'level|difficulty|week|date|remark|comment|count|length|frequency|id|no|number',
);

const NAMES = [ENTRY_NAME, CLUE_NAME, OTHER_NAME, NO_CLUE_NAME];

const isName = (cell: string): boolean => NAMES.some((name) => name.test(cell));
const isPair = (cells: string[]): boolean =>
  [ENTRY_NAME, CLUE_NAME].every((name) => cells.some((cell) => name.test(cell)));

/** How many rows at the top may be a header and what stands above it: one answer if that is sure, or else two. */
export function headingCounts(rows: readonly Row[]): number[] {
  const top = rows.slice(0, Math.min(8, rows.length - 1)).map(filledCells);
  const cells = top.find(isPair) ?? top.find(({ length }) => length > 1) ?? top[0] ?? [];
  const count = top.indexOf(cells) + 1;
  // "word, sentence, paragraph" may be this week's words.
  const isProse = cells.length > 2 && /^[^\t]*\S, \p{Ll}/u.test(rows[count - 1]?.text ?? '');
  if (cells.filter(isName).length > 1 && !isProse && (isPair(cells) || !top[count]?.some(isName)))
    return [count];
  return cells.some((cell) => (cells.length > 1 ? isName(cell) : ENTRY_NAME.test(cell))) ? [count, 0] : [0];
}
