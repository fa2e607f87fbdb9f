import { counted, listed } from './locale.ts';

const things = (games: number, lists: number): string =>
  listed([
    ...(games || !lists ? [counted(games, { one: 'Spiel', other: 'Spiele' })] : []),
    ...(lists ? [counted(lists, { one: 'Liste', other: 'Listen' })] : []),
  ]);

const differed = (count: number): string =>
  `${counted(count, { one: 'Spiel verlief', other: 'Spiele verliefen' })} auf den beiden Geräten verschieden. Beide Fassungen bleiben erhalten`;

export const BACKUP_TEXT = {
  title: 'Dein Verlauf',
  lead: 'Er liegt nur auf diesem Gerät. Sichere eine Kopie oder nimm ihn mit auf ein anderes.',

  exporting: 'Mitnehmen',
  counting: 'Deine Spiele werden gesammelt…',
  holds: (games: number, lists: number) => `${things(games, lists)} auf diesem Gerät.`,
  nothing: 'Noch nichts. Hier sammeln sich deine Spiele und Listen.',
  blocked: 'Der Speicher dieses Browsers ist gesperrt, also gibt es keinen Verlauf zum Exportieren.',
  leftOut: (count: number) =>
    counted(count, {
      one: 'Datensatz ist nicht lesbar (beschädigt oder aus einer neueren Version) und bleibt unverändert hier.',
      other:
        'Datensätze sind nicht lesbar (beschädigt oder aus einer neueren Version) und bleiben unverändert hier.',
    }),
  saveFile: 'Datei speichern',
  fileName: (date: string) => `last-word-verlauf-${date}.json`,
  copyLink: 'Link kopieren',
  copyText: 'Als Text kopieren',
  linkHelp:
    'Öffne den Link auf dem anderen Gerät oder speichere eine Datei. Wer eins von beiden hat, sieht deine Spiele und Listen.',
  tooLong:
    'Dieser Verlauf ist zu lang, um ihn als Link zu senden. Speichere eine Datei, oder kopiere ihn als Text und füge ihn drüben auf dieser Seite ein.',
  fileOnly:
    'Dieser Verlauf ist zu lang für einen Link oder zum Einfügen und reist deshalb als Datei. Wer sie hat, sieht deine Spiele und Listen.',

  importing: 'Übernehmen',
  importHelp:
    'Alles wird mit dem Verlauf hier zusammengeführt. Ein Rätsel, das auf beiden Geräten gespielt wurde, zählt einmal.',
  chooseFile: 'Datei wählen',
  paste: 'Oder Link oder Text einfügen',
  import: 'Importieren',
  working: 'Import läuft…',
  imported: (games: number, lists: number) => `${things(games, lists)} importiert.`,
  shelved: (count: number) => `Runden, eigene Tagesrätsel und Ergebnisse anderer: ${count}.`,
  importedShelved: (count: number) =>
    `Importierte Runden, eigene Tagesrätsel und Ergebnisse anderer: ${count}.`,
  nothingNew: 'Nichts Neues zu importieren.',
  known: (count: number) => counted(count, { one: 'war schon da.', other: 'waren schon da.' }),
  clashes: {
    'finished-elsewhere': (count: number) =>
      counted(count, {
        one: 'hier begonnenes Spiel wurde anderswo beendet und gilt jetzt als beendet.',
        other: 'hier begonnene Spiele wurden anderswo beendet und gelten jetzt als beendet.',
      }),
    'finished-twice': (count: number) =>
      `${counted(count, { one: 'Spiel wurde', other: 'Spiele wurden' })} auf beiden Geräten beendet. Beide Ergebnisse bleiben erhalten, das frühere zählt.`,
    'ours-opens': (count: number) => `${differed(count)}, geöffnet wird die von diesem Gerät.`,
    'theirs-opens': (count: number) => `${differed(count)}, geöffnet wird die importierte.`,
  },
  skippedDamaged: (count: number) =>
    `${counted(count, { one: 'beschädigter Datensatz wurde', other: 'beschädigte Datensätze wurden' })} ausgelassen.`,
  skippedNewer: (count: number) =>
    `${counted(count, { one: 'Datensatz', other: 'Datensätze' })} aus einem neueren Last Word ausgelassen. Aktualisiere dieses und importiere noch einmal.`,
  cannotImport:
    'Der Import wurde nicht fertig: Der Speicher dieses Geräts ist gesperrt oder voll. Ein Teil ist vielleicht schon da. Du kannst es gefahrlos noch einmal versuchen.',
  faults: {
    empty: 'Darin gibt es nichts zu importieren.',
    'not-history': 'Das ist kein Verlauf von Last Word. Nimm eine Datei oder einen Link aus „Mitnehmen“.',
    damaged:
      'Der Verlauf ist beschädigt oder unvollständig. Nichts wurde importiert. Exportiere ihn noch einmal.',
    'broken-link':
      'Der Link ist beschädigt oder unvollständig. Nichts wurde importiert. Kopiere ihn noch einmal oder nimm eine Datei.',
    newer:
      'Der Verlauf stammt aus einem neueren Last Word. Nichts wurde importiert. Aktualisiere dieses und versuch es noch einmal.',
    'too-large': 'Der Link enthält zu viel zum Entpacken. Nichts wurde importiert. Nimm eine Datei.',
    'not-opened': 'Die Datei ließ sich nicht lesen. Wähle sie noch einmal.',
  },
  seeStatistics: 'Zu deiner Statistik',

  keeping: 'Auf diesem Gerät',
  persistent: 'Dieser Browser hat zugesagt, deinen Verlauf zu behalten, bis du ihn selbst löschst.',
  notPersistent:
    'Dieser Browser kann deinen Verlauf löschen, wenn der Platz knapp wird. Safari tut es nach einer Woche ohne Besuch. Mit Last Word auf dem Startbildschirm ist er sicherer.',
  askToKeep: 'Dauerhaft speichern lassen',
  declined: 'Der Browser hat nichts zugesagt. Speichere ab und zu eine Datei.',

  linkTitle: 'Verlauf importieren',
  linkHolds: (games: number, lists: number) => `Dieser Link enthält ${things(games, lists)}.`,
  add: 'Auf dieses Gerät holen',
  otherWays: 'Anders importieren',
};
