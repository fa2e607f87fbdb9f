// Games of several boards. The English file says what each parameter is.
import { counted, listed } from './locale.ts';

type Praise = readonly [title: string, line: string];

const turns = (count: number): string => counted(count, { one: 'Zug', other: 'Züge' });
const onBoards = (numbers: number[]): string =>
  `${numbers.length > 1 ? 'auf den Spielfeldern' : 'auf Spielfeld'} ${listed(numbers)}`;
const allOf = (count: number): string => (count === 2 ? 'beide' : `alle ${count}`);

export const BOARDS_TEXT = {
  name: (count: number) => `${count} Spielfelder`,
  daily: 'Tagesquartett',
  intro: (count: number, budget: number) =>
    `Finde ${count} Wörter in ${budget} Zügen. Jeder Versuch gilt für alle Spielfelder.`,
  tally: (found: number, count: number, left: number) =>
    `${found} von ${count} gefunden, noch ${turns(left)}.`,
  solves: (word: string, number: number) => `${word} löst Spielfeld ${number}!`,
  tells: (word: string, count: number) =>
    count
      ? `${word} verrät mehr auf ${counted(count, { one: 'Spielfeld', other: 'Spielfeldern' })}:`
      : `${word} verrät nichts Neues:`,
  anyLetters: 'Nicht jedes Wort steht im Wörterbuch: Alle Buchstaben sind erlaubt.',
  outOfReach: 'Ein Sieg ist nicht mehr möglich.',
  lost: (found: number, count: number) => `Du hast ${found} von ${count} Wörtern gefunden und 0 Punkte`,

  boards: 'Spielfelder',
  overview: 'Übersicht',
  board: (number: number) => `Spielfeld ${number}`,
  state: (number: number, placed: number, loose: number) =>
    `Spielfeld ${number}: ${placed} richtig, ${loose} woanders`,
  solved: (number: number, word: string) => `Spielfeld ${number}: gelöst, ${word}`,
  detail: (number: number, letters: string[]) => `Spielfeld ${number}: ${letters.join(', ')}.`,
  blank: 'Lücke',
  loose: (letters: string[]) => `Woanders im Wort: ${listed(letters)}.`,
  unpicked: 'Die Tasten zeigen alle Spielfelder.',
  allRows: 'Alle Zeilen',
  key: {
    correct: (numbers: number[]) => `an der richtigen Stelle ${onBoards(numbers)}`,
    present: (numbers: number[]) => `woanders ${onBoards(numbers)}`,
    used: 'in mindestens einem Wort',
  },

  words: 'Die Wörter in der Reihenfolge ihrer Lösung',
  foundOn: (turn: number, number: number) => `Zug ${turn}, Spielfeld ${number}`,
  missed: (number: number) => `Nicht gefunden, Spielfeld ${number}`,
};

export const BOARDS_LESSON = {
  goal: 'Jedes Spielfeld verbirgt ein anderes Wort. Jeder Versuch wird auf allen markiert, und ein Spielfeld ist gelöst, wenn du sein Wort eingibst.',
  pick: 'Tippe auf ein Spielfeld oder seine Nummer oder drücke ← und →, dann zeigen die Tasten nur seine Markierungen. Tippe noch einmal oder drücke Esc, um alle zu sehen.',
  overview:
    'Der Balken unter einer Nummer zeigt, wie viel von dem Wort bekannt ist. Gelöste Spielfelder klappen weg.',
  folded:
    'Ab acht Spielfeldern behält jedes nur deinen letzten Versuch und die, die einen neuen Buchstaben oder eine neue Stelle verraten haben.',
};

export const BOARDS_TOOLS = {
  turns: (budget: number) => `Du hast ${turns(budget)}.`,
  ownGame: 'Jede Anzahl von Spielfeldern hat ihr eigenes Spiel. Eine neue Länge gilt für das nächste.',
  hintFor: 'Für Spielfeld',
  solvedWords: 'Gelöst',
};

export const BOARDS_PRAISE = {
  won: (count: number, used: number) => [
    'Abgeräumt!',
    `Du hast ${allOf(count)} Wörter in ${used} Zügen gefunden.`,
  ],
  lastTurn: (count: number) => ['Puh!', `Du hast ${allOf(count)} Wörter im allerletzten Versuch gefunden.`],
  oneShort: ['So knapp.', 'Nur ein Wort hat noch gefehlt.'],
  lost: (found: number, count: number) => [
    'Guter Versuch.',
    `Du hast ${found} der ${count} Wörter gefunden.`,
  ],
} satisfies Record<string, Praise | ((a: number, b: number) => Praise)>;

export const BOARDS_ELSEWHERE = {
  way: { name: 'Mehrere Spielfelder', line: '2 bis 32 Wörter auf einmal.' },
  found: (found: number, count: number) => `${found} von ${count} gefunden`,
  solvedOn: (numbers: number[]) =>
    `Gelöst in ${numbers.length > 1 ? 'den Zügen' : 'Zug'} ${listed(numbers)}.`,
  atOnce: 'Wörter auf einmal',
  secret: (number: number) => `Geheimes Wort ${number}`,
};
