import { counted, listed } from './locale.ts';

export const FRIENDS_TEXT = {
  title: 'Freunde und Listen',
  lead: 'Stell anderen ein Rätsel. Niemand braucht ein Konto.',
  challenge: { title: 'Rätsel stellen', help: 'Dein Wort oder Satz, versiegelt in einem Link für Freunde.' },
  pass: { title: 'Reihum spielen', help: 'Auf diesem Gerät abwechselnd stellen, raten und punkten.' },
  lists: { title: 'Deine Listen', help: 'Spiel mit eigenen Wörtern, eingefügt oder aus einer Datei.' },
  round: {
    title: 'Runde erstellen',
    help: 'Bis zu 50 Einträge einer Liste, als Link oder QR-Code für die Klasse.',
  },
  paste: 'Link einfügen',
  pasteHelp: 'Er öffnet sich hier, mit deinem Verlauf. Die ganze Nachricht geht auch.',
  open: 'Öffnen',
  noLink: 'Darin steckt kein Link von Last Word.',
  game: 'Spiel',
  relaxedHelp: 'Mehr Züge für Wörter mit 3 bis 5 Buchstaben.',
  secret: { word: 'Geheimes Wort', hangman: 'Geheimes Wort oder Satz' },
  picture: 'Bild beim Galgenraten',
  clue: 'Hinweis (optional)',
};

export const SET_TEXT = {
  challengeLead:
    'Die Lösung ist im Link versiegelt und lässt sich nicht daraus ablesen. Der Link läuft nicht ab.',
  name: 'Dein Name (optional)',
  make: 'Link erstellen',
  making: 'Wird versiegelt…',
  offline: 'Für einen Link brauchst du eine Verbindung.',
  stillHere: 'Deine Eingaben sind noch da. Versuch es noch einmal.',
  roundReady: 'Deine Runde ist fertig',
  challengeReady: 'Dein Rätsel ist fertig',
  link: 'Link',
  copy: 'Link kopieren',
  change: 'Ändern',
  anyLetters:
    'Dein Wort steht nicht im Wörterbuch. Wer rät, erfährt das und darf beliebige Buchstaben eingeben.',
  anyLettersIn: (entries: number[]) =>
    `Nicht im Wörterbuch: ${entries.length > 1 ? 'Einträge' : 'Eintrag'} ${listed(entries)}. Wer rät, erfährt das und darf beliebige Buchstaben eingeben.`,
  qr: 'QR-Code des Links',
  scan: 'Scannen und spielen',
  enlarge: 'Groß zeigen',
  dense: 'Dieser Code ist sehr fein. Zeig ihn groß oder sende den Link.',
  tooLongForQr:
    'Diese Runde ist zu lang für einen QR-Code. Sende den Link, oder nimm weniger Einträge oder kürzere Hinweise.',
  roundLead:
    'Die Klasse spielt die Einträge der Reihe nach über einen Link. Am Ende können dir alle ihre Übersicht zeigen.',
  whichList: 'Aus welcher Liste?',
  noLists: 'Eine Runde entsteht aus einer deiner Listen, und du hast noch keine.',
  addList: 'Liste anlegen',
  noList: 'Diese Liste ist nicht auf diesem Gerät.',
  title: 'Titel',
  entries: 'Einträge',
  size: (count: number) => counted(count, { one: 'Eintrag', other: 'Einträge' }),
  chosen: (count: number, of: number) =>
    `${count} von ${counted(of, { one: 'Eintrag', other: 'Einträgen' })} gewählt.`,
  most: 'Mehr geht nicht.',
  leftOut: (count: number) =>
    `${counted(count, { one: 'weiterer passt', other: 'weitere passen' })} nicht zu diesem Spiel.`,
  draw: (count: number) => `${count} auslosen`,
  all: 'Alle',
  none: 'Keine',
  find: 'Eintrag suchen',
  noMatch: 'Kein Eintrag passt.',
  more: 'Die Liste geht weiter. Den Rest findest du über die Suche.',
  noneChosen: 'Wähle mindestens einen Eintrag, der zu diesem Spiel passt.',
};

export const LINK_TEXT = {
  cutShort: 'Dieser Link ist unvollständig. Lass ihn dir noch einmal schicken und kopiere ihn ganz.',
  offline: 'Zum Öffnen braucht ein Link eine Verbindung.',
  willOpen: 'Er öffnet sich von selbst, sobald es geht.',
  opening: 'Link wird geöffnet…',
  challenge: 'Ein Rätsel',
  from: (name: string) => `Von ${name}`,
  reply: 'Revanche stellen',
  round: 'Eine Runde',
  puzzles: (count: number) => counted(count, { other: 'Rätsel' }),
  howItGoes:
    'Spiel sie der Reihe nach. Am Ende bekommst du eine Übersicht zum Vorzeigen. Du kannst jederzeit Pause machen.',
  name: 'Dein Name (optional)',
  start: 'Los',
  place: (entry: number, of: number) => `${entry} von ${of}`,
  next: 'Nächstes Rätsel',
  summary: 'Übersicht',
  seeSummary: 'Zur Übersicht',
  player: (number: number) => `Person ${number}`,
  solved: (won: number, of: number) => `${won} von ${of} gelöst`,
  toPlay: (count: number) => `Noch ${count} offen`,
  carryOn: 'Weiter',
  nextPlayer: 'Nächste Person',
  answer: 'Lösung',
  result: 'Ergebnis',
  hints: 'Tipps',
  spent: { guesses: 'Züge', misses: 'Fehler' },
  won: 'Gelöst',
  lost: 'Verpasst',
  solvedWithHints: (won: number, of: number, hints: number) =>
    `${won} von ${of} gelöst, ${counted(hints, { one: 'Tipp', other: 'Tipps' })}`,
};

export const ROUND_TEXT = {
  who: 'Wer spielt?',
  newHere: 'Wenn du zum ersten Mal dran bist, gib deinen Namen ein und leg los.',
  beenHere: 'Schon hier gespielt?',
  played: (count: number, of: number) => `${count} von ${of} gespielt`,
  notYou: 'Nicht du?',
  hidden: 'Verborgen',
  withheld:
    'Eine Lösung bleibt verborgen, bis alle, die auf diesem Gerät angefangen haben, ihr Rätsel gespielt haben.',
  showAnswers: 'Meine Lösungen zeigen',
  copyScore: 'Mein Ergebnis kopieren',
  practise: 'Die verpassten üben',
  practice: 'Übung',
  results: 'Ergebnisse',
  keptIn: 'Wiederzufinden unter „Freunde und Listen“',
  notKept:
    'Dieses Gerät konnte den Link nicht speichern: Der Speicher ist gesperrt oder voll. Kopiere ihn, bevor du gehst.',
  notHere: 'Dieser Link wurde auf einem anderen Gerät erstellt oder ist hier nicht mehr gespeichert.',
  made: 'Auf diesem Gerät erstellt',
  begun: 'Auf diesem Gerät begonnene Runden',
  players: (count: number) => counted(count, { one: 'Person', other: 'Personen' }),
  openAgain: 'Zum Weiterspielen den Link öffnen',
  remove: 'Entfernen',
  keep: 'Behalten',
  removeRound:
    'Der Link funktioniert weiter. Dieses Gerät vergisst die Lösungen und alle Abgaben und kann dann keine Ergebnisse dieser Runde mehr lesen.',
  removeChallenge: 'Der Link funktioniert weiter. Dieses Gerät vergisst ihn und seine Lösung.',
  removeBegun:
    'Alle, die diese Runde hier gespielt haben, müssen neu anfangen und können das Bisherige nicht mehr abgeben.',
};

export const SPELLING_TEXT = {
  title: 'Für die Rechtschreibung',
  noHints: 'Keine Tipps',
  noGivingUp: 'Kein Aufgeben',
  smallLetters: 'Kleinbuchstaben',
  smallLettersHelp: 'Auf Spielfeld und Tasten, statt Großbuchstaben.',
  sayAloud: 'Jedes Wort vorlesen',
  sayAloudHelp:
    'Mit der Stimme des Schülergeräts, wenn es eine für diese Sprache hat. Die Wörter gelangen dann unversiegelt auf das Gerät, wo findige Kinder sie auslesen könnten.',
  noVoice: 'Dieses Gerät hat keine eigene Stimme für diese Sprache und kann die Wörter nicht vorlesen.',
  soundOn: 'Jedes Wort wird vorgelesen. Schalte den Ton ein.',
  listen: 'Hören',
};

export const PASS_TEXT = {
  lead: 'Reihum stellt ihr der nächsten Person ein Rätsel. Wer es löst, bekommt einen Punkt. Das geht auch offline.',
  player: (number: number) => `Person ${number}`,
  nameOf: (number: number) => `Person oder Team ${number}`,
  add: 'Person dazu',
  remove: 'Letzte entfernen',
  sameNames: 'Zwei haben denselben Namen.',
  start: 'Los',
  score: 'Punkte',
  sets: 'stellt',
  guesses: 'rät',
  toSet: (setter: string) => `${setter}, stell ein Rätsel`,
  lookAway: (guesser: string) => `${guesser}, schau weg.`,
  toGuess: (guesser: string) => `${guesser} rät`,
  handOver: 'Weitergeben',
  next: 'Nächstes Rätsel',
  finish: 'Beenden',
  winner: (name: string) => `Gewonnen hat: ${name}`,
  draw: (names: string[]) => `Unentschieden: ${listed(names)}`,
  after: (turns: number) => `Nach ${counted(turns, { one: 'Rätsel', other: 'Rätseln' })}.`,
  uneven: 'Nicht alle durften gleich oft raten.',
  carryOn: 'Weiterspielen',
  newMatch: 'Neue Partie',
};
