import { counted, listed } from './locale.ts';

const letters = (positions: number[]): string =>
  `${positions.length > 1 ? 'Buchstaben' : 'Buchstabe'} ${listed(positions)}`;

export const SHARE_TEXT = {
  share: 'Teilen',
  sealing: 'Ein Link zu genau diesem Wort entsteht…',
  offline: 'Ein Link zu genau diesem Wort braucht eine Verbindung.',
  otherWord: 'Dieser öffnet ein Spiel mit einem anderen Wort.',
  title: 'Ergebnis teilen',
  addScores: 'Mit Können und Glück',
  form: 'Darstellung',
  forms: { symbols: 'Symbole', words: 'Worte' },
  formHelp: 'Beides verrät die Lösung nicht. Worte sind besser für Freunde mit Screenreader.',
  name: 'Dein Name, für die Familientabelle',
  nameHelp: 'Mit einem Namen enthält der Link deine Ergebnisse, damit andere ihre vergleichen können.',
  sign: 'Namen und Ergebnisse in den Link setzen',
  signDaily: 'Von diesem Tag und der Woche davor. Deine Versuche sieht, wer fertig ist.',
  signChallenge: 'Deine Versuche sieht, wer es gestellt oder fertig gespielt hat.',
  notSigned:
    'Dies ist der einfache Link: Der Speicher ist gesperrt oder voll, oder ein Teil der App wurde nicht geladen.',
  play: 'Spielen:',
  myResult: 'Mein Ergebnis:',
};

export const RESULT_TEXT = {
  wonIn: (turns: number, budget: number) =>
    `Gewonnen in ${turns} von ${counted(budget, { one: 'Zug', other: 'Zügen' })}`,
  wonWithLives: (count: number) => `Gewonnen, ${counted(count, { other: 'Leben' })} übrig`,
  wonWithGuesses: (count: number) =>
    `Gewonnen, ${counted(count, { one: 'Versuch', other: 'Versuche' })} übrig`,
  lost: 'Verloren',
  gaveUp: 'Aufgegeben',
  hints: (count: number) => counted(count, { one: 'Tipp', other: 'Tipps' }),
  skill: (score: number) => `Können ${score}`,
  luck: (score: number) => `Glück ${score}`,
  turn: (number: number, marks: string) => `Zug ${number}: ${marks}.`,
  correct: (positions: number[]) => `${letters(positions)} richtig`,
  present: (positions: number[]) => `${letters(positions)} woanders`,
  allInPlace: 'alle richtig',
  nothing: 'nichts',
  guesses: (replies: string[]) => `Versuche: ${replies.join(', ')}.`,
  hit: 'Treffer',
  miss: 'Fehler',
};
