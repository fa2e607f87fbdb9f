import { expect, test } from 'vitest';
import { BACKUP_TEXT } from '../../web/text/pl/backup.ts';
import { COACH_TEXT, REMARKS } from '../../web/text/pl/coach.ts';
import { PLAY_TEXT, WORD_TEXT } from '../../web/text/pl/first.ts';
import { HANGMAN_TEXT } from '../../web/text/pl/game.ts';
import { guesses, lives, words } from '../../web/text/pl/nouns.ts';

test.each([
  [1, '1 słowo', '1 słowo pasowało', 'w 1 próbie', 'z 1 pudłem', '1 grę i 1 listę'],
  [2, '2 słowa', '2 słowa pasowały', 'w 2 próbach', 'z 2 pudłami', '2 gry i 2 listy'],
  [5, '5 słów', '5 słów pasowało', 'w 5 próbach', 'z 5 pudłami', '5 gier i 5 list'],
  [12, '12 słów', '12 słów pasowało', 'w 12 próbach', 'z 12 pudłami', '12 gier i 12 list'],
  [22, '22 słowa', '22 słowa pasowały', 'w 22 próbach', 'z 22 pudłami', '22 gry i 22 listy'],
])('%d takes the case that its sentence needs', (count, left, fitted, inGuesses, withMisses, things) => {
  expect(REMARKS.yoursLeaves('KABEL', count)).toBe(`Twoje KABEL zostawia średnio ${left}.`);
  expect(COACH_TEXT.fittedBlanks(count)).toBe(`${fitted} do luk`);
  expect(COACH_TEXT.wonIn(count)).toBe(`Wygrana ${inGuesses}`);
  expect(COACH_TEXT.wonWith(count)).toBe(`Wygrana ${withMisses}`);
  expect(BACKUP_TEXT.imported(count, count)).toBe(`Zaimportowano ${things}.`);
});

test.each([
  [1.5, '1,5 słowa'],
  [5.2, '5,2 słowa'],
])('the fraction %d takes the genitive singular', (mean, left) => {
  expect(REMARKS.yoursLeaves('KABEL', mean)).toBe(`Twoje KABEL zostawia średnio ${left}.`);
});

test('the plurals that are spelt out agree with Intl’s', () => {
  for (let count = 0; count <= 1125; count++) {
    const verb = words(count).endsWith('słowa') ? 'Pasują' : 'Pasuje';
    expect(PLAY_TEXT.count(count)).toBe(`${verb} jeszcze ${words(count)}.`);
  }
  for (let count = 0; count <= 12; count++) {
    expect(WORD_TEXT.left(count)).toBe(`Jeszcze ${guesses(count)}`);
    expect(HANGMAN_TEXT.guessesLeft(count)).toBe(`Jeszcze ${guesses(count)}`);
    expect(HANGMAN_TEXT.livesLeft(count)).toBe(`Jeszcze ${lives(count)}`);
  }
});
