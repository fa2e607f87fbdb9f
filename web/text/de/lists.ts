import { MAX_SECRET, WORD_LENGTHS } from '../../../shared/game/modes.ts';
import { MAX_CLUE } from '../../../shared/lists/entries.ts';
import type { Shape } from '../../../shared/lists/layout.ts';
import type { Separator } from '../../../shared/lists/rows.ts';
import { counted, listed, numeral } from './locale.ts';

const ONE_WORD = `das ein einzelnes Wort mit ${WORD_LENGTHS.min} bis ${WORD_LENGTHS.max} Buchstaben braucht`;

const entries = (count: number): string => counted(count, { one: 'Eintrag', other: 'Einträge' });
const someOf = (items: readonly (string | number)[]): string =>
  listed(items.length > 5 ? [...items.slice(0, 4), `${numeral(items.length - 4)} weitere`] : items);

export const LISTS_TEXT = {
  title: 'Deine Listen',
  lead: 'Die Lernwörter der Woche, Familienwitze oder ein ganzes Wörterbuch. Sie bleiben auf diesem Gerät und gehen auch offline.',
  saved: 'Gespeichert',
  newList: 'Neue Liste',
  entries,
  words: {
    none: () => `keiner fürs Wortraten, ${ONE_WORD}`,
    some: (count: number) => `${numeral(count)} fürs Wortraten`,
    all: () => 'alle fürs Wortraten',
  },
  onlyItsWords: 'eigenes Wörterbuch',
  anyLetters: 'beliebige Buchstaben',
  place: (place: number, total: number) => `${numeral(place)} von ${numeral(total)}`,
  done: 'Das war die ganze Liste.',
  solved: (count: number, total: number) => `Du hast ${numeral(count)} von ${numeral(total)} gelöst.`,
  daily: 'Tagesrätsel erstellen',
  round: 'Runde per Link',
  edit: 'Bearbeiten',
  export: 'Export',
  delete: 'Löschen',
  undo: 'Rückgängig',
  wasSaved: (title: string) => `„${title}“ ist gespeichert.`,
  wasDeleted: (title: string) => `„${title}“ wurde gelöscht.`,
  isBack: (title: string) => `„${title}“ ist wieder da.`,
  noList: 'Diese Liste ist nicht auf diesem Gerät.',
  noWords: `Diese Liste hat nichts fürs Wortraten, ${ONE_WORD}.`,
  cannotOpen:
    'Listen lassen sich hier nicht speichern, weil der Browser den Speicher für diese Website sperrt.',
  cannotSave:
    'Nicht gespeichert: Der Speicher dieses Geräts ist gesperrt oder voll. Hier geht nichts verloren. Schaff Platz oder erlaube dieser Website das Speichern und versuch es noch einmal.',
};

export const IMPORT_TEXT = {
  paste: 'Wörter eingeben oder einfügen',
  example: 'Leuchtturm\nrote Grütze\nEule - sie ruft in der Nacht',
  pick: 'Datei wählen',
  drop: 'oder hier ablegen: Text, CSV oder Excel',
  pasted: 'Eingefügter Text',
  clear: 'Leeren',
  oneFile: 'Leg immer nur eine Datei ab.',
  reading: 'Wird gelesen…',
  found: (count: number, skipped: number) => {
    const found = `${count ? entries(count) : 'Keine Einträge'} gefunden`;
    return skipped ? `${found}, ${numeral(skipped)} übersprungen.` : `${found}.`;
  },
  usable: {
    none: () => `Alle fürs Galgenraten; keiner fürs Wortraten, ${ONE_WORD}.`,
    some: (count: number) => `Alle fürs Galgenraten; ${numeral(count)} fürs Wortraten.`,
    all: () => 'Alle fürs Galgenraten; alle fürs Wortraten.',
  },
  read: 'Gelesene Einträge',
  skipped: 'Übersprungen',
  columns: { entry: 'Eintrag', clue: 'Hinweis', line: 'Zeile', text: 'Text', reason: 'Grund' },
  name: 'Name',
  untitled: 'Meine Liste',
  save: 'Liste speichern',
  page: 'Seite',
  pageOf: (pages: number) => `von ${numeral(pages)}`,
  pagesOf: (table: string) => `${table}: Seiten`,
  previous: 'Zurück',
  next: 'Weiter',
};

export const SEPARATOR_NAMES: Record<Separator, string> = {
  tab: 'Tabulatoren oder Zellgrenzen',
  semicolon: 'Semikolons',
  bar: 'Senkrechtstriche',
  comma: 'Kommas',
  dash: 'Striche',
  sign: 'Andere Zeichen',
  colon: 'Doppelpunkte',
  equals: 'Gleichheitszeichen',
  bracket: 'Klammern',
  stop: 'Punkte',
  slash: 'Schrägstriche',
  line: 'Zeilenumbrüche',
  gap: 'Abstände',
  space: 'Leerzeichen',
};

export const SHAPE_NAMES: Record<Shape, string> = {
  one: 'Einen Eintrag',
  several: 'Mehrere Einträge',
  columns: 'Eintrag und Hinweis',
};

export const PREVIEW_TEXT = {
  which: 'Das lässt sich verschieden lesen. Was hast du gemeint?',
  whichSheet: 'Diese Arbeitsmappe hat mehrere Blätter. Welches möchtest du?',
  chooseFirst: 'Wähle zuerst eine der Lesarten.',
  help: 'Zum Ändern antippen.',
  actions: 'Aktionen',
  title: 'Titel',
  restore: 'Zurückholen',
  isTitle: 'jetzt der Titel',
  isRemoved: 'entfernt',
  done: 'Fertig',
  cancel: 'Abbrechen',
  firstIsEntry: (text: string) =>
    `Die erste Zeile, „${text}“, gilt als Eintrag. Ist sie der Name der Liste, mach sie zum Titel.`,
  secondIsClue: (text: string, clue: string) =>
    `„${text}“ gilt als Eintrag und „${clue}“ als sein Hinweis. Stimmt das nicht, ändere oben die Lesart.`,
  oddHelp: 'Ändere oder entferne, was kein Eintrag ist.',
  oddOrTitle: 'Ist das kein Eintrag, mach es zum Titel oder entferne es.',
  withClues: (count: number) => `${entries(count)}, mit Hinweisen`,
  makeTitle: (text: string) => `„${text}“ zum Titel machen`,
  odd: (texts: string[]) => `Bitte noch einmal ansehen: ${someOf(texts.map((text) => `„${text}“`))}.`,
};

export const LAYOUT_TEXT = {
  one: 'Gelesen als ein Eintrag pro Zeile.',
  kept: (separators: Separator[]) =>
    `Die ${listed(separators.map((each) => SEPARATOR_NAMES[each]))} bleiben Teil der Einträge.`,
  several: (separator: Separator) => `Gelesen als Einträge, getrennt durch ${SEPARATOR_NAMES[separator]}.`,
  withClues: (separator: Separator) =>
    `Gelesen als Einträge mit Hinweisen, getrennt durch ${SEPARATOR_NAMES[separator]}.`,
  withoutClues: (separator: Separator) =>
    `Gelesen als Spalten ohne Hinweise, getrennt durch ${SEPARATOR_NAMES[separator]}.`,
  entriesIn: (column: number) => `Die Einträge stehen in Spalte ${column}.`,
  unused: (columns: number[]) =>
    columns.length > 1 ? `Die Spalten ${someOf(columns)} entfallen.` : `Spalte ${columns} entfällt.`,
  cutClues: (lines: number[]) =>
    `Hinweise werden auf ${MAX_CLUE} Zeichen gekürzt: ${lines.length > 1 ? 'Zeilen' : 'Zeile'} ${someOf(lines)}.`,
  change: 'Anders lesen',
  shape: 'Jede Zeile enthält',
  separator: 'Getrennt durch',
  entryColumn: 'Einträge stehen in',
  clueColumn: 'Hinweise stehen in',
  column: (number: number, name: string) => `${number}: ${name}`,
  noClues: 'Keine Hinweise',
};

export const EDIT_TEXT = {
  back: 'Alle deine Listen',
  rename: 'Umbenennen',
  needsName: 'Eine Liste braucht einen Namen.',
  renamed: 'Die Liste wurde umbenannt.',
  entries: 'Einträge',
  find: 'Eintrag suchen',
  matches: (count: number) => (count ? `${entries(count)} gefunden.` : 'Das steht in keinem Eintrag.'),
  editEntry: 'Eintrag bearbeiten',
  clue: 'Hinweis (optional)',
  save: 'Speichern',
  remove: 'Entfernen',
  lastEntry: 'Eine Liste braucht mindestens einen Eintrag. Du kannst stattdessen die ganze Liste löschen.',
  changed: (text: string) => `„${text}“ ist gespeichert.`,
  removed: (text: string) => `„${text}“ wurde entfernt.`,
  add: 'Einträge hinzufügen',
  addThese: 'Zur Liste hinzufügen',
  added: (count: number) => `${entries(count)} hinzugefügt.`,
  rules: 'Regeln',
  anyLetters: {
    label: 'Beliebige Buchstaben erlauben',
    help: 'Für Wörter, die unseren Wörterbüchern fehlen. Beim Wortraten gilt dann jede Buchstabenfolge.',
  },
  dictionary: {
    label: 'Als Wörterbuch nutzen',
    help: 'Beim Wortraten gelten dann nur Wörter aus dieser Liste. Sonst gelten auch die üblichen Wörter.',
  },
  relaxedHelp: 'Mehr Züge für Wörter mit 3 bis 5 Buchstaben.',
  shared: 'Leben, Stufe und „Entspannt“ gelten wie in deinen Zufallsspielen.',
};

export const SKIP_TEXT = {
  heading: 'Gilt als Überschrift.',
  'no-entry': 'Die Spalte der Einträge ist leer.',
  damaged: 'Ein Zeichen ist unlesbar.',
  'in-list': 'Schon in der Liste.',
  'secret-without-letters': 'Ein Eintrag braucht mindestens einen Buchstaben.',
  'secret-too-long': `Ein Eintrag darf höchstens ${MAX_SECRET} Zeichen haben.`,
  duplicate: (line: number) => `Schon in Zeile ${line}.`,
  playableIn: (language: string) => `Spielbar in der Sprache ${language}.`,
};

const SAVE_AS = 'Speichere sie in der Tabellenkalkulation als „CSV UTF-8“ oder als reinen Text in UTF-8';
const OR_PASTE = 'oder kopiere die Wörter und füge sie hier ein.';

export const FILE_FAULTS = {
  'too-big': (megabytes: number) =>
    `Das sind über ${megabytes} MB, mehr lässt sich nicht lesen. Teile es in kleinere Listen auf.`,
  'big-workbook': (megabytes: number) =>
    `Diese Arbeitsmappe ist zu groß: entpackt über ${megabytes} MB, oder über 5 Millionen Zellen auf einem Blatt, leere mitgezählt. Übertrage die Wörter in eine neue Arbeitsmappe, ${OR_PASTE}`,
  'open-quote': (line: number) =>
    `In Zeile ${numeral(line)} beginnt ein Anführungszeichen, das nie geschlossen wird, und eine Zeile ist sehr lang. Schließe oder entferne es und versuch es noch einmal.`,
  unreadable: 'Das Lesen ist fehlgeschlagen. Teile es in kleinere Listen auf und versuch es noch einmal.',
  spreadsheet: `Diese Tabelle lässt sich nicht lesen: Sie ist beschädigt, hat ein Passwort oder ist keine .xlsx-Arbeitsmappe. Speichere sie als .xlsx oder als „CSV UTF-8“, ${OR_PASTE}`,
  document: `Das ist ein formatiertes Dokument. Speichere es als reinen Text (.txt) in UTF-8, ${OR_PASTE}`,
  pdf: 'Das ist ein PDF, kein reiner Text. Öffne es, kopiere die Wörter und füge sie hier ein.',
  'not-text': `Diese Datei ist kein reiner Text: Sie enthält Nullbytes, wie Bilder, Archive und UTF-16 ohne Byte-Order-Mark. ${SAVE_AS}.`,
  'not-opened':
    'Das ließ sich nicht öffnen. Vielleicht ist es ein Ordner, oder es wurde verschoben oder geändert. Wähle die Datei noch einmal.',
  'not-utf-8': (line: number) =>
    `Zeile ${numeral(line)} enthält ein Zeichen, das nicht UTF-8 ist. Die Datei hat wohl eine ältere Kodierung, Umlaute würden unlesbar. Stammt sie aus einer Tabelle, wähle die Arbeitsmappe selbst (.xlsx). Sonst speichere sie als „CSV UTF-8“ oder als reinen Text in UTF-8, ${OR_PASTE}`,
};
