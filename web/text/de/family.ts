import { counted, listed, numeral } from './locale.ts';

export const FAMILY_TEXT = {
  title: 'Familientabelle',
  howToBegin:
    'Spiel ein Tagesrätsel zu Ende, tippe auf Teilen und gib deinen Namen an. Wenn die anderen das auch tun, öffne ihre Links oder füge unten den Chat ein.',
  blocked: 'Die Tabelle lässt sich nicht lesen, weil der Speicher dieses Browsers gesperrt ist.',
  you: 'Du',
  me: 'Ich',
  nameless: 'Jemand',
  dailies: 'Tagesrätsel',
  span: 'Zeitraum',
  spans: { week: 'Woche', month: 'Monat' },
  earlier: 'Früher',
  later: 'Später',
  player: 'Person',
  columns: { wins: 'Siege', streak: 'Serie', points: 'Punkte' },
  scoring:
    'Ein Sieg bringt 1 Punkt und 1 weiteren je übrigem Versuch oder Leben, und jeder Tipp verbraucht einen dieser Zusatzpunkte.',
  points: (count: number) => counted(count, { one: 'Punkt', other: 'Punkte' }),
  wins: (count: number) => counted(count, { one: 'Sieg', other: 'Siege' }),
  share: 'Tabelle teilen',
  dayByDay: 'Tag für Tag',
  headToHead: 'Direkter Vergleich',
  headToHeadHelp: 'Tage vorn und Tage hinten, wenn beide gespielt haben.',
  noDuels: 'In diesem Zeitraum gibt es keinen gemeinsamen Tag.',
  duel: (ahead: number, level: number, behind: number) =>
    `Tage vorn: ${ahead}. Gleichauf: ${level}. Hinten: ${behind}.`,
  compareWith: (names: string[]) => `Mit ${listed(names)} vergleichen`,
  compareMany: (count: number) => `Mit ${count} anderen vergleichen`,
  sideBySide: 'Nebeneinander',
  more: 'Mehr zeigen',
  play: 'Dieses Rätsel spielen',
  finishFirst: 'Spiel dieses Rätsel zu Ende, um ihre Versuche zu sehen.',
  nobodyYet: 'Von den anderen ist noch kein Ergebnis da.',
  noGuesses: 'Für diese Versuche war im Link kein Platz.',
  notOpened: 'Diese Versuche passen nicht zur Lösung dieses Rätsels.',
  add: 'In meine Tabelle',
  added: 'Steht jetzt in deiner Tabelle.',
  firstStands: 'Dieser Link sagt etwas anderes, aber das erste Ergebnis gilt.',
  wasRemoved: 'Nicht gespeichert, weil du diese Person entfernt hast.',
  notKept: 'Nicht gespeichert: Der Speicher ist gesperrt oder voll.',
  future:
    'Dieses Ergebnis gehört zu einem Tag, der noch nicht begonnen hat. Nichts wurde hinzugefügt. Prüfe das Datum dieses Geräts.',
  otherDaily: 'Ein eigenes Tagesrätsel',
  lacksDaily:
    'Diesem Gerät fehlt ein Tagesrätsel, zu dem diese Ergebnisse gehören. Bitte um seinen Link und öffne ihn einmal. Die Ergebnisse bleiben erhalten.',
  lacksChallenge:
    'Diesem Gerät fehlt dieses Rätsel. Öffne seinen Link und spiel es, dann siehst du die Versuche.',
  challenges: 'Gestellte Rätsel',
  challenge: 'Ein Rätsel',
  challengeFrom: (name: string) => `Ein Rätsel von ${name}`,
  yourChallenge: 'Dein Rätsel',
};

export const CHAT_TEXT = {
  title: 'Chat einfügen',
  help: 'Kopiere eine Nachricht oder die ganze Unterhaltung. Die Ergebnisse werden auf diesem Gerät herausgesucht, der Rest wird nicht gespeichert.',
  here: 'Hier einfügen',
  file: 'Chat als Textdatei öffnen',
  reading: 'Wird gelesen…',
  tooLong: 'Das sind über 10 MB. Nichts wurde hinzugefügt. Füge es in Teilen ein.',
  failed:
    'Keine Ergebnisse hinzugefügt: Der Text war nicht lesbar, oder der Speicher ist gesperrt oder voll.',
  none: 'Darin steht kein Ergebnis. Ein Link enthält nur eines, wenn beim Teilen ein Name angegeben wurde.',
  found: (links: number, news: number) =>
    `Gefundene Links: ${numeral(links)}. Neue Ergebnisse von anderen: ${numeral(news)}.`,
  removed: (count: number) => `Ausgelassene Links von Personen, die du entfernt hast: ${numeral(count)}.`,
  handIns: (count: number) =>
    `Abgaben zu einer Runde, ausgelassen, weil sie zu den Ergebnissen einer Klasse gehören: ${numeral(count)}.`,
  toClass: 'Dorthin',
  refused: {
    'cut-short': (count: number) => `Ausgelassene Links, weil unvollständig: ${numeral(count)}.`,
    altered: (count: number) => `Ausgelassene Links, weil verändert oder beschädigt: ${numeral(count)}.`,
    oversized: (count: number) => `Ausgelassene Links, weil zu lang für ein Ergebnis: ${numeral(count)}.`,
    newer: (count: number) =>
      `Ausgelassene Links, weil sie ein neueres Last Word brauchen: ${numeral(count)}.`,
    future: (count: number) => `Ausgelassene Links, weil ihr Tag noch nicht begonnen hat: ${numeral(count)}.`,
  },
};

export const PEOPLE_TEXT = {
  title: 'Personen',
  guests: 'Warten auf dein Ja',
  guestsHelp:
    'Ihre Ergebnisse sind da, stehen aber nicht in deiner Tabelle. Hat nur jemand ein neues Handy, kannst du beide unter Ändern zusammenführen.',
  add: 'Aufnehmen',
  addAll: (count: number) => `Diese ${count} aufnehmen`,
  edit: 'Ändern',
  hidden: 'ausgeblendet',
  name: 'Name',
  nameHelp: 'Er steht in deiner Tabelle, auch wenn du sie teilst.',
  myNameHelp:
    'Er steht mit deinen Ergebnissen in den Links, die du teilst. Beim Teilen kannst du das abschalten.',
  saveName: 'Namen speichern',
  hide: 'Ausblenden',
  hideHelp: 'Die Ergebnisse werden weiter gespeichert.',
  sameAs: 'Dieselbe Person wie',
  nobody: 'Niemand',
  merge: 'Vereinen',
  mergeHelp: 'Für ein neues Handy oder einen zweiten Browser. Du kannst es rückgängig machen.',
  separate: (name: string) => `${name} wieder abtrennen`,
  remove: 'Entfernen…',
  removeHelp:
    'Die Ergebnisse dieser Person werden gelöscht. Ihr Name bleibt, als entfernt markiert, auf diesem Gerät und in deinen Exporten, und ihre Links werden in eingefügten Chats ausgelassen. Um sie wieder aufzunehmen, öffne einen ihrer Links.',
  yesRemove: 'Ja, entfernen',
  keep: 'Behalten',
};
