import { expect, test } from 'vitest';
import { boardOf } from '../../shared/game/board.ts';
import { lineOf } from '../../web/game/hangman/line.ts';

test.each([
  ['being played', 'de', 'Straße', 's', 'S___ss_', undefined],
  ['won', 'de', 'Straße', 'strae', 'Straße', 'Straße'],
  ['lost', 'de', 'große Füße', 'gezq', 'g___e ___e', 'große Füße'],
  ['lost with half of a ligature', 'fr', 'sœur', 'sozq', 's___', 'sœur'],
  ['typed in capitals', 'fr', 'CŒUR', 'coeur', 'cœur', 'cœur'],
])(
  'in small letters, a game that is over shows the true spelling: %s',
  (_, language, secret, keys, mask, revealed) => {
    const rules = { mode: 'lives', source: 'chosen', budget: 2, language, smallLetters: true };
    const moves = [...keys].map((guess) => ({ guess }));
    expect(lineOf(boardOf({ rules, secret, moves }))).toEqual({ mask, revealed });
  },
);
