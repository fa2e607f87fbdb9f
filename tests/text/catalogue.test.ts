import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { languageOf } from '../../shared/game/language.ts';
import { markGuess } from '../../shared/game/marks.ts';
import { linesOf, load } from './lines.ts';

const FOLDERS = readdirSync('web/text').filter((name) => !name.includes('.'));
const FILES = readdirSync('web/text/en');

/** A shorter line may well be the same in two languages. */
const isLong = (line: string): boolean => (line.match(/\p{L}{2,}/gu)?.length ?? 0) >= 5;

describe.each(FOLDERS)('%s', (folder) => {
  test.each(FILES)('every line of %s is whole, and in its own language', async (file) => {
    const lines = linesOf(await load(folder, file), await load('en', file));
    expect(lines.length).toBeGreaterThan(0);
    expect(lines.filter(({ own }) => !own.trim() || /undefined|NaN|\[object|\$\{/.test(own))).toEqual([]);
    if (folder !== 'en')
      expect(lines.filter(({ own, english }) => own === english && isLong(own))).toEqual([]);
  });

  test('its worked examples can be played in its language', async () => {
    const { LANGUAGE } = await load(folder, 'first.ts');
    const { WORD_EXAMPLE, HANGMAN_EXAMPLES } = await load(folder, 'game.ts');
    const { isLetters, lettersOf } = languageOf({ language: LANGUAGE });
    const { secret, guess } = WORD_EXAMPLE;
    expect(LANGUAGE).toBe(folder);
    expect(isLetters(secret + guess)).toBe(true);
    expect(new Set(markGuess(guess, secret)).size).toBe(3);
    for (const example of Object.values<{ secret: string; guesses: string[] }>(HANGMAN_EXAMPLES)) {
      const hits = example.guesses.map((each) => lettersOf(example.secret).includes(lettersOf(each)));
      expect(hits).toEqual([true, false, true]);
    }
  });

  test('the offer to save a streak has one link', async () => {
    const { HISTORY_TEXT } = await load(folder, 'history.ts');
    expect(HISTORY_TEXT.gap(3, '2027-01-04', 2).split(/[[\]]/)).toHaveLength(3);
  });
});
