import { counted, numeral, shortDate } from './locale.ts';

export const OWN_DAILY_TEXT = {
  untitled: 'Tagesrätsel ohne Titel',
  lacksLink: 'Dieses Tagesrätsel braucht seinen eigenen Link',
  askForLink:
    'Jemand hat dieses Tagesrätsel erstellt, und sein Link wurde hier nicht geöffnet. Bitte die Person, die dich hergeschickt hat, um den langen Link und öffne ihn einmal.',
  keysChanged:
    'Der Server kann den Link dieses Tagesrätsels nicht mehr öffnen. Bitte die Person, die es erstellt hat, um einen neuen.',
  needsConnection: 'Dieses Tagesrätsel braucht eine Verbindung: Nur der Server kann seine Wörter öffnen.',
  willOpen: 'Das Rätsel öffnet sich von selbst, sobald es geht.',
  beginsOn: (date: string) => `Noch nicht begonnen. Das erste Rätsel kommt am ${shortDate(date)}.`,
  endedOn: (date: string) => `Es ist vorbei. Das letzte Rätsel kam am ${shortDate(date)}.`,
  runs: (firstDate: string, lastDate: string) =>
    `Jeden Tag ein Rätsel, vom ${shortDate(firstDate)} bis zum ${shortDate(lastDate)}.`,
  waitsOnToday: 'Du findest es unter Heute.',
  toToday: 'Zu den Rätseln von heute',
  todays: 'Das Rätsel von heute spielen',
  playLast: 'Das letzte Rätsel spielen',
  openArchive: 'Sein Archiv öffnen',
  lastDay: 'Heute ist der letzte Tag',
  isOver: 'Dieses Tagesrätsel ist vorbei',
  notCounted: 'Du hast dieses Tagesrätsel erstellt, deshalb zählen deine Spiele darin nicht.',
  yours: 'Von dir erstellt',
  table: 'Tabelle',
  getLink: 'Link anzeigen',
  leave: 'Von Heute entfernen',
  rejoin: 'Wieder unter Heute zeigen',
  isLeft: 'Es steht nicht mehr unter Heute. Deine Spiele bleiben erhalten.',
  more: 'Archiv, Tabelle und Link',
  others: 'Eigene Tagesrätsel',
  forget: 'Link löschen',
  forgetHelp:
    'Dieses Gerät öffnet das Tagesrätsel dann nicht mehr. Deine beendeten Spiele bleiben, und der Link der anderen gilt weiter.',
  keep: 'Behalten',
};

export const SET_DAILY_TEXT = {
  title: 'Dein eigenes Tagesrätsel',
  lead: 'Ein einziger Link öffnet jeden Tag ein neues Rätsel aus deiner Liste, für Verein, Klasse oder Familie.',
  kept: 'Auf diesem Gerät',
  fromList: 'Aus einer Liste erstellen',
  start: 'Erster Tag',
  badStart: (firstDate: string, lastDate: string) =>
    `Wähle einen ersten Tag vom ${shortDate(firstDate)} bis zum ${shortDate(lastDate)}.`,
  alreadyOpen: 'Die Tage bis heute sind sofort offen.',
  alreadyOver: 'Es wäre schon vor heute vorbei.',
  days: 'Anzahl der Tage',
  badDays: (count: number) => `Wähle eine Anzahl von 1 bis ${numeral(count)}.`,
  order: 'Reihenfolge',
  listed: 'Wie in der Liste',
  shuffled: 'Gemischt',
  clues: 'Hinweise zeigen',
  cluesHelp: 'Ohne sie ist der Link kürzer.',
  size: (count: number) => `Insgesamt ${counted(count, { one: 'Tag', other: 'Tage' })}.`,
  tooMany: (count: number, most: number) =>
    `Die Liste reicht für ${counted(count, { one: 'Tag', other: 'Tage' })}, ein Tagesrätsel hat höchstens ${most}.`,
  takesFirst: 'Nur der Anfang der Liste wird verwendet.',
  takesSome: 'Nur ein zufällig gezogener Teil der Liste wird verwendet.',
  leftOut: (count: number) => `In diesem Spiel ausgelassen: ${numeral(count)}`,
  andMore: (count: number) => `Und ${numeral(count)} mehr.`,
  noPartner: 'Zu wenige andere Wörter haben diese Länge.',
  nothingFits: 'Kein Eintrag dieser Liste passt zu diesem Spiel. Wähle ein anderes.',
  aboutLength: (count: number) => `Der Link wird etwa ${numeral(count)} Zeichen haben.`,
  length: (count: number) => `Der Link hat ${numeral(count)} Zeichen.`,
  qr: 'QR-Code',
  fits: (count: number) => `passt (bis ${numeral(count)})`,
  tooLong: (count: number) => `zu lang (bis ${numeral(count)})`,
  shorten:
    'Für einen kürzeren Link lass die Hinweise weg oder nimm weniger Tage. Ein langer passt in ein Dokument oder mit dem Einbettungscode auf deine Website.',
  sendOnce: 'Verschick diesen Link einmal. Wer ihn öffnet, findet das Rätsel jedes Tages unter Heute.',
  final: 'Ein Tagesrätsel lässt sich nicht mehr ändern, sobald sein Link erstellt ist.',
  another: 'Ein weiteres erstellen',
};
