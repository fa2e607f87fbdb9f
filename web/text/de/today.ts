import type { KindName, Mode } from '../../../shared/game/modes.ts';
import { counted } from './locale.ts';

export const KIND_HEADINGS: Record<KindName, string> = { word: 'Worträtsel', hangman: 'Galgenraten' };

export const MODE_LINES: Record<Mode, string> = {
  'guess-the-word': 'Endlos Wörter mit 3 bis 12 Buchstaben.',
  classic: 'Sechs Leben. Alle Wörter oder eine Kategorie.',
  pioneers: 'Errate eine Größe der Informatik.',
  lives: 'Wähle 1 bis 12 Leben.',
  'six-guesses': 'Errate einen Satz, den jemand eingibt.',
};

export const PLACES = {
  friends: { name: 'Freunde', line: 'Stell ein Rätsel oder spielt reihum.' },
  lists: { name: 'Deine Listen', line: 'Spiel mit eigenen Wörtern.' },
  table: { name: 'Familientabelle', line: 'Vergleicht eure Ergebnisse aus dem Chat.' },
  'own-daily': { name: 'Dein eigenes Tagesrätsel', line: 'Ein Link, jeden Tag ein neues Rätsel.' },
  archive: { name: 'Archiv', line: 'Alle verpassten Tagesrätsel.' },
};

export const DAILY_ACTIONS = { fresh: 'Spielen', playing: 'Weiter', won: 'Ergebnis', lost: 'Ergebnis' };

export const WON_WITH: Record<KindName, (spent: number) => string> = {
  word: (turns) => `Gelöst in ${counted(turns, { one: 'Zug', other: 'Zügen' })}`,
  hangman: (misses) =>
    misses ? `Gelöst mit ${counted(misses, { one: 'Fehler', other: 'Fehlern' })}` : 'Ohne Fehler gelöst',
};

export const TODAY_TEXT = {
  dailies: 'Die Rätsel von heute',
  fresh: 'Wartet auf dich',
  lost: 'Diesmal nicht',
  streak: (days: number) => `${counted(days, { one: 'Tag', other: 'Tage' })} in Folge`,
  underWay: 'Angefangen',
  more: 'Mehr zum Spielen',
};
