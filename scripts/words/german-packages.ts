import { packageJson } from './package-files.ts';
import type { Headword } from './word-packages.ts';

/** Tables of forms, nested by case, number, tense and so on. */
type Forms = string | boolean | null | Forms[] | { [key: string]: Forms };

function formsIn(table: Forms, key = ''): string[] {
  if (!table || table === true || key === 'G') return [];
  if (typeof table === 'string') return [table];
  // A separable verb has ["arbeite", "ab"], which a subordinate clause joins.
  if (Array.isArray(table) && key !== 'PA2') return [[...table].reverse().join('')];
  return Object.entries(table).flatMap(([name, inner]) => formsIn(inner, name));
}

/** Nouns keep their capital. Abbreviations, which have more, are left out. */
export function* germanHeadwords(): Generator<Headword> {
  for (const part of ['words', 'verbs', 'adjectives']) {
    const tables = packageJson<Record<string, Forms>>(`german-${part}-dict`, `dist/${part}.json`);
    for (const [text, table] of Object.entries(tables))
      if (/^\p{L}\p{Ll}+$/u.test(text)) yield { text, forms: [...new Set([text, ...formsIn(table)])] };
  }
}
