import type { LanguageCode } from '../../../shared/game/language.ts';
import type { Mark } from '../../../shared/game/marks.ts';
import type { Difficulty, KindName, Mode } from '../../../shared/game/modes.ts';

export const MODE_NAMES: Record<Mode, string> = {
  'guess-the-word': 'Zgadnij słowo',
  classic: 'Klasyczny',
  pioneers: 'Pionierzy',
  lives: 'Życia',
  'six-guesses': 'Sześć prób',
};

export const LANGUAGE: LanguageCode = 'pl';

/** The form for a whole number, without `Intl`, which would delay the first paint. */
const form = (count: number, one: string, few: string, many: string): string =>
  count === 1 ? one : /(^|[^1])[2-4]$/.test(`${count}`) ? few : many;

const letters = (length: number): string => `${length} ${form(length, 'litera', 'litery', 'liter')}`;
const turns = (count: number): string => `${count} ${form(count, 'próba', 'próby', 'prób')}`;

export const APP_TEXT = {
  name: 'Last Word',
  today: 'Dziś',
  statistics: 'Statystyki',
  settings: 'Ustawienia',
  broken: 'Coś tu poszło nie tak.',
  notLoaded: 'Nie udało się wczytać tej części.',
  notLoadedOffline: 'Za pierwszym razem potrzeba tu internetu.',
  reload: 'Ponów',
};

export const DAILY_NAMES: Record<KindName, string> = { word: 'Słowo dnia', hangman: 'Wisielec dnia' };

export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  normal: 'Zwykły',
  hard: 'Trudny',
  strict: 'Ścisły',
};

export const LEVEL_NAMES = { easy: 'Łatwe', medium: 'Średnie', tough: 'Trudne' };

export const KIND_NAMES: Record<KindName, string> = { word: 'Zgadnij słowo', hangman: 'Wisielec' };

export const PLAY_TEXT = {
  howToPlayEvil: 'Słowo wciąż się zmienia i ucieka. Osacz je.',
  anyLetters: 'Tego słowa nie ma w słowniku, więc wpisuj dowolne litery.',
  key: { correct: 'na miejscu', present: 'gdzie indziej', absent: 'nie ma' },
  number: (number: number) => `Nr ${number}`,
  letters,
  anyWord: 'Dowolne',
  evil: 'Złośliwy',
  options: 'Opcje',
  howToPlay: 'Zasady',
  hint: 'Podpowiedź',
  recap: 'Stan',
  giveUp: 'Poddaj',
  board: 'Plansza',
  keyboard: 'Klawiatura',
  enter: 'Enter',
  backspace: 'Usuń',
  blank: 'Luka',
  count: (count: number) =>
    `Pasuj${form(count, 'e', 'ą', 'e')} jeszcze ${count.toLocaleString('pl')} ${form(count, 'słowo', 'słowa', 'słów')}.`,
  noneFit: 'Nie pasuje żadne słowo z naszych list.',
  letterAt: (letter: string, position: number) => `${position}. litera to ${letter}.`,
  lowered: { normal: 'Poziom jest teraz zwykły.', hard: 'Poziom jest teraz trudny.' },
  date: (date: string) => new Date(date).toLocaleDateString('pl', { dateStyle: 'medium', timeZone: 'UTC' }),
  foreignKey: (letter: string) => `W tej grze nie ma litery „${letter}”. Zmień język klawiatury.`,
};

export const MARK_NAMES: Record<Mark, string> = {
  correct: 'na swoim miejscu',
  present: 'gdzie indziej w słowie',
  absent: 'nie ma w słowie',
};

export const WORD_TEXT = {
  howToPlay: (length: number, count: number) => `Zgadnij słowo: ${letters(length)}, ${turns(count)}.`,
  left: (count: number) => `Jeszcze ${turns(count)}`,
  empty: 'puste',
  repeats: (letter: string) =>
    `${letter} ma dwa różne oznaczenia: każde ${letter} w haśle oznacza tylko jedno twoje.`,
  fillBlanks: 'Najpierw wypełnij luki.',
  waiting: 'Poprzednia próba czeka na oznaczenia.',
  won: 'Gratulacje, wygrywasz! Twój wynik to 1',
  lost: (answer: string) => `Twoje słowo to ${answer}, a wynik to 0`,
};
