import { MAX_SECRET, WORD_LENGTHS } from '../../../shared/game/modes.ts';
import { codePointOf, type Sentences } from '../../../shared/text/refusals.ts';
import { counter } from './nouns.ts';

const times = (count: number): string => (count === 1 ? 'raz' : `${count} razy`);
const letters = counter('literę', 'litery', 'liter');

const nameOf = (character: string): string =>
  /\p{L}/u.test(character) ? `„${character}”` : `znaku ${codePointOf(character)}`;

export const REFUSALS: Sentences = {
  'must-stay': ({ letter, position }) => `${position}. literą musi być ${letter}.`,
  'must-move': ({ letter, position }) => `${position}. literą nie może być ${letter}.`,
  'too-few': ({ letter, count }) => `${letter} jest w słowie co najmniej ${times(count)}.`,
  'too-many': ({ letter, count }) =>
    count ? `${letter} jest w słowie tylko ${times(count)}.` : `W słowie nie ma ${letter}.`,
  'game-over': 'Ta gra się skończyła.',
  'empty-guess': 'Najpierw coś wpisz.',
  'not-letters': 'Używaj tylko liter.',
  'single-letter': 'Wpisz jedną literę.',
  'guess-too-long': `Próba może mieć najwyżej ${MAX_SECRET} znaków.`,
  'repeated-letter': 'Ta litera już była.',
  'repeated-word': 'To słowo już było.',
  'wrong-length': ({ length }) => `Słowo ma ${letters(length)}.`,
  'not-a-word': ({ word }) => `Słowa ${word} nie ma na liście.`,
  'cannot-raise': 'W trakcie gry poziom można tylko obniżyć.',
  'hint-given': 'Masz już tę podpowiedź.',
  'no-definition': 'To hasło nie ma definicji.',
  'last-letter': 'Ostatnia litera należy do ciebie.',
  'evil-hint': 'Złośliwy rywal zdradza tylko, ile słów zostało.',
  'board-solved': 'Ta plansza jest już rozwiązana.',
  'too-many-hints': 'W tej grze nie ma więcej podpowiedzi.',
  'no-hints': 'W tej grze podpowiedzi są wyłączone.',
  'no-giving-up': 'W tej grze nie można się poddać.',
  'secret-count': 'Haseł musi być 2, 4, 8, 16 lub 32, po jednym na planszę.',
  'repeated-secrets': 'Hasła muszą być różnymi słowami, bez powtórzeń.',
  'unequal-secrets': 'Wszystkie hasła muszą mieć tę samą długość.',
  'secret-without-letters': 'Hasło musi mieć choć jedną literę.',
  'secret-too-long': `Hasło może mieć najwyżej ${MAX_SECRET} znaków.`,
  'secret-not-letters': 'Hasło może zawierać tylko litery i spacje.',
  'secret-not-a-word': `Hasło musi być jednym słowem od ${WORD_LENGTHS.min} do ${WORD_LENGTHS.max} liter.`,
  'unreachable-letter': ({ character }) => `Nie ma klawisza dla ${nameOf(character)}.`,
  'bad-option': ({ option }) => `Opcja „${option}” nie pasuje do tego rodzaju gry.`,
  'secret-needed': 'W tym trybie ktoś musi wpisać hasło.',
  'no-words': 'W tym języku nie ma słów, więc hasło musi pochodzić od znajomych lub z listy.',
  'unknown-category': 'Nie ma takiej kategorii.',
};

export const FAILURE_TEXT = {
  inEntry: (number: number, sentence: string) => `Hasło ${number}: ${sentence}`,
  notOpen: (date: string) => `Zagadka dnia z datą ${date} nie jest dostępna.`,
  cutShort: 'Ten link jest ucięty.',
  newerLink: 'Ten link powstał w nowszej wersji gry.',
  alteredLink: 'Ten link został zmieniony albo nie pochodzi z tego serwera.',
  alteredToken: 'Ten token został zmieniony albo nie pochodzi z tego serwera.',
  longRound: 'Ta runda jest za długa na link. Użyj mniej haseł lub krótszych wskazówek.',
  longDaily: 'Ta seria jest za długa na link. Użyj mniej dni lub krótszych wskazówek.',
  largeRequest: 'Serwer nie przyjmie tyle naraz.',
  notConfigured: (detail: string) => `Serwer nie jest skonfigurowany. ${detail}`,
  badRequest: (detail: string) => `Serwer nie mógł obsłużyć tego żądania. ${detail}`,
};
