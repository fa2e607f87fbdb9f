import { MAX_SECRET, WORD_LENGTHS } from '../../../shared/game/modes.ts';
import { codePointOf, type Sentences } from '../../../shared/text/refusals.ts';

const times = (count: number): string => ['einmal', 'zweimal', 'dreimal'][count - 1] ?? `${count}-mal`;

const nameOf = (character: string): string =>
  /\p{L}/u.test(character) ? `„${character}“` : `das Zeichen ${codePointOf(character)}`;

export const REFUSALS: Sentences = {
  'must-stay': ({ letter, position }) => `Buchstabe ${position} muss ${letter} sein.`,
  'must-move': ({ letter, position }) => `Buchstabe ${position} kann nicht ${letter} sein.`,
  'too-few': ({ letter, count }) => `${letter} kommt mindestens ${times(count)} vor.`,
  'too-many': ({ letter, count }) =>
    count ? `${letter} kommt nur ${times(count)} vor.` : `Das Wort hat kein ${letter}.`,
  'game-over': 'Dieses Spiel ist vorbei.',
  'empty-guess': 'Gib erst etwas ein.',
  'not-letters': 'Bitte nur Buchstaben.',
  'single-letter': 'Bitte gib genau einen Buchstaben ein.',
  'guess-too-long': `Ein Versuch hat höchstens ${MAX_SECRET} Zeichen.`,
  'repeated-letter': 'Diesen Buchstaben hattest du schon.',
  'repeated-word': 'Dieses Wort hattest du schon.',
  'wrong-length': ({ length }) => `Das Wort hat ${length} Buchstaben.`,
  'not-a-word': ({ word }) => `${word} steht nicht in der Wortliste.`,
  'cannot-raise': 'Im laufenden Spiel lässt sich die Stufe nur senken.',
  'hint-given': 'Diesen Tipp hast du schon.',
  'no-definition': 'Dazu gibt es keine Erklärung.',
  'last-letter': 'Den letzten Buchstaben findest du selbst.',
  'evil-hint': 'Der fiese Gegner verrät nur, wie viele Wörter übrig sind.',
  'board-solved': 'Dieses Spielfeld ist schon gelöst.',
  'too-many-hints': 'In diesem Spiel gibt es keine Tipps mehr.',
  'no-hints': 'In diesem Spiel sind Tipps ausgeschaltet.',
  'no-giving-up': 'In diesem Spiel kannst du nicht aufgeben.',
  'secret-count': 'Es müssen 2, 4, 8, 16 oder 32 Lösungen sein, eine je Spielfeld.',
  'repeated-secrets': 'Die Lösungen müssen lauter verschiedene Wörter sein.',
  'unequal-secrets': 'Die Lösungen müssen alle gleich lang sein.',
  'secret-without-letters': 'Die Lösung braucht mindestens einen Buchstaben.',
  'secret-too-long': `Die Lösung darf höchstens ${MAX_SECRET} Zeichen haben.`,
  'secret-not-letters': 'Die Lösung darf nur Buchstaben und Leerzeichen enthalten.',
  'secret-not-a-word': `Die Lösung muss ein Wort mit ${WORD_LENGTHS.min} bis ${WORD_LENGTHS.max} Buchstaben sein.`,
  'unreachable-letter': ({ character }) => `Für ${nameOf(character)} gibt es keine Taste.`,
  'bad-option': ({ option }) => `Die Option „${option}“ passt nicht zu dieser Spielart.`,
  'secret-needed': 'Für diesen Modus muss jemand eine Lösung eingeben.',
  'no-words':
    'In dieser Sprache gibt es keine Wörter. Die Lösung muss von Freunden oder aus einer Liste kommen.',
  'unknown-category': 'Diese Kategorie gibt es nicht.',
};

export const FAILURE_TEXT = {
  inEntry: (number: number, sentence: string) => `Eintrag ${number}: ${sentence}`,
  notOpen: (date: string) => `Für ${date} ist kein Tagesrätsel offen.`,
  cutShort: 'Dieser Link ist unvollständig.',
  newerLink: 'Dieser Link stammt aus einer neueren Version des Spiels.',
  alteredLink: 'Dieser Link wurde verändert oder stammt nicht von diesem Server.',
  alteredToken: 'Dieses Token wurde verändert oder stammt nicht von diesem Server.',
  longRound: 'Diese Runde ist zu lang für einen Link. Nimm weniger Einträge oder kürzere Hinweise.',
  longDaily: 'Dieses Tagesrätsel ist zu lang für einen Link. Nimm weniger Tage oder kürzere Hinweise.',
  largeRequest: 'So viel nimmt der Server nicht auf einmal an.',
  notConfigured: (detail: string) => `Der Server ist nicht eingerichtet. ${detail}`,
  badRequest: (detail: string) => `Der Server konnte mit dieser Anfrage nichts anfangen. ${detail}`,
};
