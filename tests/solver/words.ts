import fc from 'fast-check';

/** Few letters make repeats, which is where marking goes wrong. */
const wordOf = (length, letters = 'abcz') =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length });

export const listOf = (length, maxLength, letters = 'abcz') =>
  fc.uniqueArray(wordOf(length, letters), { minLength: 1, maxLength, size: 'max' });

export const SEEDED = { seed: 26, numRuns: 30 };
