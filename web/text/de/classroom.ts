import { counted } from './locale.ts';

export const HAND_IN_TEXT = {
  handIn: 'Abgeben',
  how: 'Zeig diesen Code deiner Lehrkraft oder sende den Link.',
  name: 'Dein Name',
  here: 'Auf diesem Gerät abgeben',
  copy: 'Link kopieren',
  partial: (count: number, of: number) =>
    `Er enthält ${count} von ${of}. Wenn du mehr gespielt hast, kannst du noch einmal abgeben.`,
};

export const CLASS_TEXT = {
  title: 'Ergebnisse der Klasse',
  handedIn: (count: number) => counted(count, { one: 'Abgabe', other: 'Abgaben' }),
  empty:
    'Alle tippen in der Übersicht der Runde auf „Abgeben“. Scanne den Code, der dann erscheint, öffne den Link oder füge ihn ein.',
  roundLink: 'Link der Runde',
  noRound: 'Diese Runde wurde nicht auf diesem Gerät erstellt, daher sind ihre Ergebnisse nicht hier.',
  bringRounds: 'Meine Runden holen',
  cannotRead: 'Hier lassen sich keine Ergebnisse speichern: Der Speicher des Browsers ist gesperrt.',
  cannotSave: 'Das wurde nicht gespeichert: Der Speicher dieses Geräts ist gesperrt oder voll.',

  scan: 'Codes scannen',
  paste: 'Links einfügen',
  add: 'Eintragen',
  noHandIn: 'In diesem Text ist keine Abgabe.',
  notHandIn: 'Dieser Code ist keine Abgabe.',
  noName: 'Ohne Namen',
  counted: {
    added: (name: string, text: string) => `${name} eingetragen: ${text}`,
    updated: (name: string, text: string) => `${name} ergänzt: ${text}`,
    known: (name: string, text: string) => `${name} ist schon eingetragen: ${text}`,
  },
  sums: {
    added: (count: number) => `Neu eingetragen: ${count}.`,
    updated: (count: number) => `Ergänzt: ${count}.`,
    known: (count: number) =>
      counted(count, { one: 'war schon eingetragen.', other: 'waren schon eingetragen.' }),
    strays: (count: number) =>
      `${count} Links gehören zu anderen Runden oder Rätseln und wurden nicht eingetragen.`,
  },
  refused: {
    'other-round': (name: string) =>
      `Die Abgabe von ${name} gehört zu einer anderen Runde und wurde nicht eingetragen.`,
    'not-round': (name: string) =>
      `Das Ergebnis von ${name} gehört zu einem Tagesrätsel oder einem einzelnen Rätsel und wurde nicht eingetragen.`,
    misfit: (name: string) =>
      `Die Abgabe von ${name} passt nicht zu den Rätseln dieser Runde und wurde nicht eingetragen.`,
  },
  unread: {
    'cut-short': (count: number) =>
      `Abgeschnittene Links, nicht eingetragen: ${count}. Bitte um den ganzen Link.`,
    altered: (count: number) => `Veränderte oder beschädigte Links, nicht eingetragen: ${count}.`,
    oversized: (count: number) => `Zu lange Links, nicht eingetragen: ${count}.`,
    newer: (count: number) =>
      `Links aus einem neueren Last Word: ${count}. Aktualisiere dieses und versuch es noch einmal.`,
  },

  camera: {
    starting: 'Die Kamera startet…',
    looking: 'Halte jeden Code nah und ruhig vor die Kamera.',
    insecure: 'Browser erlauben die Kamera nur unter einer Adresse mit https://.',
    refused: 'Die Kamera wurde verweigert. Erlaube sie für diese Website in den Einstellungen des Browsers.',
    missing: 'Auf diesem Gerät wurde keine Kamera gefunden.',
    busy: 'Die Kamera liefert kein Bild. Vielleicht nutzt eine andere App sie.',
    'no-reader':
      'Der Codeleser wurde nicht geladen. Er braucht beim ersten Mal eine Verbindung und in Safari mindestens Version 16.',
  },
  pasteInstead: 'Die Klasse kann dir auch ihre Links senden, zum Öffnen oder Einfügen.',
  tryAgain: 'Noch einmal',
  done: 'Fertig',

  showWords: 'Wörter zeigen',
  playedHere: 'Die Runde wird auch auf diesem Gerät gespielt, daher sind sie zuerst verdeckt.',
  word: (number: number) => `Wort ${number}`,
  pupil: 'Name',
  solved: 'Gelöst',
  played: 'Gespielt',
  result: 'Ergebnis',
  hints: 'Tipps',
  outcomes: { won: 'Gelöst', lost: 'Verpasst', 'gave-up': 'Aufgegeben' },
  notPlayed: 'Nicht abgegeben',
  spent: {
    guesses: (count: number) => counted(count, { one: 'Zug', other: 'Züge' }),
    misses: (count: number) => counted(count, { one: 'Fehler', other: 'Fehler' }),
  },
  hinted: (count: number) => counted(count, { one: 'Tipp', other: 'Tipps' }),
  tap: 'Tippe auf ein Feld, einen Namen oder ein Wort, um die Züge zu sehen.',
  miss: 'Fehler',
  hintsTaken: (text: string) => `Tipps: ${text}`,
  definition: 'Die Bedeutung.',
  noMoves: 'Für diese Züge war im Link kein Platz.',
  movesMisfit: 'Die mitgeschickten Züge ergeben nicht dieses Ergebnis.',

  name: 'Name',
  rename: 'Umbenennen',
  remove: 'Entfernen',
  removeHelp: 'Diese Ergebnisse von diesem Gerät entfernen? Eine neue Abgabe bringt sie zurück.',
  save: 'Speichern',
  cancel: 'Abbrechen',

  hardest: 'Die schwersten Wörter',
  missedBy: (count: number, of: number) => `verpasst: ${count} von ${of}`,
  hintedBy: (count: number, of: number) => `mit Tipp: ${count} von ${of}`,
  onAverage: {
    guesses: (text: string) => `im Schnitt ${text} Züge`,
    misses: (text: string) => `im Schnitt ${text} Fehler`,
  },
  again: 'Neue Runde daraus',
  print: 'Drucken',
  saveCsv: 'Als CSV speichern',

  seeClass: 'Ergebnisse der Klasse ansehen',
  handInOf: (name: string) => `Abgabe: ${name}`,
  elsewhere: 'Die Runde wurde nicht in diesem Browser erstellt, daher wurde hier nichts eingetragen.',
  ifPupil: 'Bist du in der Klasse? Sende diesen Link deiner Lehrkraft.',
  ifTeacher:
    'Bist du die Lehrkraft? Füge den Link bei den Ergebnissen der Runde ein, auf dem Gerät oder in der installierten App, wo du sie erstellt hast. Oder exportiere dort deinen Verlauf, importiere ihn hier und öffne den Link noch einmal.',
};
