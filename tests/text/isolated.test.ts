import { expect, test } from 'vitest';
import { isolated } from '../../web/lib/isolated.ts';

test('text is isolated if it could turn its sentence, by its script or by an unseen mark, and only then', () => {
  for (const text of ['דנה', 'Team ليلى', 'Ann\u200f', '\u202bAnn', '\u202eAnn', '\u2067Ann'])
    expect(isolated(text)).toBe(`\u2068${text}\u2069`);
  for (const text of ['', 'Ann', 'Łucja', 'Оля 🙂']) expect(isolated(text)).toBe(text);
});
