import type { LanguageCode } from '../../../shared/game/language.ts';
import type { Mark } from '../../../shared/game/marks.ts';
import type { Difficulty, KindName, Mode } from '../../../shared/game/modes.ts';

export const MODE_NAMES: Record<Mode, string> = {
  'guess-the-word': 'Wortraten',
  classic: 'Klassisch',
  pioneers: 'Pioniere',
  lives: 'Leben',
  'six-guesses': 'Sechs Versuche',
};

export const LANGUAGE: LanguageCode = 'de';

export const APP_TEXT = {
  name: 'Last Word',
  today: 'Heute',
  statistics: 'Statistik',
  settings: 'Einstellungen',
  broken: 'Hier ging etwas schief.',
  notLoaded: 'Dieser Teil ließ sich nicht laden.',
  notLoadedOffline: 'Dieser Teil braucht beim ersten Mal Internet.',
  reload: 'Neu laden',
};

export const DAILY_NAMES: Record<KindName, string> = { word: 'Tageswort', hangman: 'Tagesgalgen' };

export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  normal: 'Normal',
  hard: 'Schwer',
  strict: 'Streng',
};

export const LEVEL_NAMES = { easy: 'Leicht', medium: 'Mittel', tough: 'Knifflig' };

export const KIND_NAMES: Record<KindName, string> = { word: 'Wortraten', hangman: 'Galgenraten' };

export const PLAY_TEXT = {
  howToPlayEvil: 'Das Wort weicht dir aus. Treib es in die Enge.',
  anyLetters: 'Das Wort steht nicht im Wörterbuch: Alle Buchstaben sind erlaubt.',
  key: { correct: 'richtig', present: 'woanders', absent: 'nicht im Wort' },
  number: (number: number) => `Nr. ${number}`,
  letters: (length: number) => `${length} Buchstaben`,
  anyWord: 'Alle Wörter',
  evil: 'Fies',
  options: 'Optionen',
  howToPlay: 'Anleitung',
  hint: 'Tipp',
  recap: 'Stand',
  giveUp: 'Aufgeben',
  board: 'Spielfeld',
  keyboard: 'Tastatur',
  enter: 'Enter',
  backspace: 'Löschen',
  blank: 'Lücke',
  count: (count: number) =>
    `${count.toLocaleString('de')} ${count === 1 ? 'Wort passt' : 'Wörter passen'} noch.`,
  noneFit: 'Kein Wort unserer Listen passt.',
  letterAt: (letter: string, position: number) => `Buchstabe ${position} ist ${letter}.`,
  lowered: { normal: 'Die Stufe ist jetzt Normal.', hard: 'Die Stufe ist jetzt Schwer.' },
  date: (date: string) => new Date(date).toLocaleDateString('de', { dateStyle: 'medium', timeZone: 'UTC' }),
  foreignKey: (letter: string) => `„${letter}“ gibt es hier nicht. Wechsle die Sprache der Tastatur.`,
};

export const MARK_NAMES: Record<Mark, string> = {
  correct: 'an der richtigen Stelle',
  present: 'woanders im Wort',
  absent: 'nicht im Wort',
};

export const WORD_TEXT = {
  howToPlay: (length: number, count: number) =>
    `Errate das Wort: ${length} Buchstaben, ${count} ${count === 1 ? 'Zug' : 'Züge'}.`,
  left: (count: number) => `Noch ${count} ${count === 1 ? 'Zug' : 'Züge'}`,
  empty: 'leer',
  repeats: (letter: string) =>
    `${letter} ist verschieden markiert: Jedes ${letter} im Wort markiert nur eins von deinen.`,
  fillBlanks: 'Fülle erst die Lücken.',
  waiting: 'Dein letzter Versuch wird noch geprüft.',
  won: 'Glückwunsch, gewonnen! Du hast 1 Punkt',
  lost: (answer: string) => `Dein Wort war ${answer}, du hast 0 Punkte`,
};
