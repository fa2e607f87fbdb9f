import type { KindName, Mode } from '../../../shared/game/modes.ts';
import { days, inGuesses, withMisses } from './nouns.ts';

export const KIND_HEADINGS: Record<KindName, string> = { word: 'Zagadki słowne', hangman: 'Wisielec' };

export const MODE_LINES: Record<Mode, string> = {
  'guess-the-word': 'Słowa od 3 do 12 liter, bez końca.',
  classic: 'Sześć żyć. Dowolne słowo lub kategoria.',
  pioneers: 'Odgadnij sławę informatyki.',
  lives: 'Wybierz od 1 do 12 żyć.',
  'six-guesses': 'Odgadnij frazę, którą ktoś wpisze.',
};

export const PLACES = {
  friends: { name: 'Znajomi', line: 'Rzuć wyzwanie lub grajcie na zmianę.' },
  lists: { name: 'Twoje listy', line: 'Graj własnymi słowami.' },
  table: { name: 'Tabela rodzinna', line: 'Porównuj wyniki z bliskimi.' },
  'own-daily': { name: 'Własna seria zagadek', line: 'Jeden link, codziennie nowa zagadka.' },
  archive: { name: 'Archiwum', line: 'Wszystkie zaległe zagadki dnia.' },
};

export const DAILY_ACTIONS = { fresh: 'Graj', playing: 'Graj dalej', won: 'Wynik', lost: 'Wynik' };

export const WON_WITH: Record<KindName, (spent: number) => string> = {
  word: (turns) => `Odgadnięte ${inGuesses(turns)}`,
  hangman: (misses) => `Odgadnięte ${withMisses(misses)}`,
};

export const TODAY_TEXT = {
  dailies: 'Dzisiejsze zagadki',
  fresh: 'Czeka na ciebie',
  lost: 'Nie tym razem',
  streak: (count: number) => `${days(count)} z rzędu`,
  underWay: 'W trakcie',
  more: 'Więcej gier',
};
