import type { Mark } from '../../../shared/game/marks.ts';
import type { Difficulty, HangmanMode, HangmanRules, Mode } from '../../../shared/game/modes.ts';
import type { HintKind } from '../../../shared/referee/requests.ts';
import { counted, listed } from './locale.ts';

export const HOW_TO_PLAY: Record<HangmanMode, string> = {
  classic: 'Rate Buchstaben oder die ganze Lösung. Jeder Fehler kostet ein Leben.',
  pioneers: 'Errate eine Größe der Informatik. Jeder falsche Buchstabe kostet ein Leben.',
  lives: 'Finde die Lösung Buchstabe für Buchstabe, solange du Leben hast.',
  'six-guesses': 'Jeder Versuch zählt, auch Treffer. Wer den ganzen Satz falsch rät, verliert sofort.',
};

export const FIELD_NAMES: Record<HangmanRules['longGuess'], string> = {
  try: 'Ganze Lösung raten',
  'all-or-nothing': 'Ganzen Satz wagen',
  'first-letter': 'Buchstabe eingeben',
  refused: 'Buchstabe eingeben',
};

export const HANGMAN_TEXT = {
  guess: 'Raten',
  misses: 'Fehlversuche',
  tries: 'Lösungsversuche',
  waitingTry: (text: string) => `${text} wartet auf Antwort.`,
  states: { hit: 'im Wort', miss: 'nicht im Wort', pending: 'wartet' },
  blank: 'Lücke',
  nextWord: '; nächstes Wort: ',
  livesLeft: (count: number) => `Noch ${count} Leben`,
  guessesLeft: (count: number) => `Noch ${count} ${count === 1 ? 'Versuch' : 'Versuche'}`,
  hit: (letter: string, positions: number[]) =>
    `${letter} ist im Wort: ${positions.length > 1 ? 'Stellen' : 'Stelle'} ${listed(positions)}.`,
  miss: (letter: string) => `${letter} ist nicht im Wort.`,
  wrongTry: (text: string) => `${text} ist nicht die Lösung.`,
  misfit: (wanted: number[], tried: number[]) =>
    `Die Lösung hat ${wanted.join(' + ')} Buchstaben, dein Versuch ${tried.join(' + ')}. Das kostet nichts.`,
  won: 'Glückwunsch, gewonnen!',
  outOfLives: (answer: string) => `Du hast kein Leben mehr. Das Wort war: ${answer}`,
  lost: (answer: string) => `Diesmal nicht. Die Lösung war: ${answer}`,
};

export const HINT_NAMES: Record<HintKind, string> = {
  count: 'Wie viele Wörter passen noch?',
  definition: 'Was bedeutet es?',
  letter: 'Zeig mir einen Buchstaben',
};

export const DIFFICULTY_HELP: Record<Difficulty, string> = {
  normal: 'Jedes Wort ist erlaubt.',
  hard: 'Gefundene Buchstaben musst du wieder verwenden.',
  strict: 'Jeder Versuch muss zu allen bisherigen Hinweisen passen.',
};

export const TOOL_TEXT = {
  warning: (clue: string) => `Sicher? ${clue}`,
  hints: 'Tipps',
  hintsHelp: 'Jeder verrät etwas mehr. Sie kosten keinen Zug, stehen aber in deinem Ergebnis.',
  waiting: 'Angefragt, der Server ist am Zug.',
  giveUpTitle: 'Aufgeben?',
  giveUpHelp: 'Du siehst die Lösung, und das Spiel gilt als verloren.',
  giveUp: 'Ja, Schluss',
  keepPlaying: 'Weiterspielen',
  recap: 'Was ich schon weiß',
  soFar: 'Bisher',
  elsewhere: 'Im Wort',
  at: (letter: string, position: number) => `${letter}, an Stelle ${position}`,
  notAt: (letter: string, positions: number[]) => `${letter}, nicht an Stelle ${listed(positions)}`,
  means: (definition: string) => `Es bedeutet „${definition}“.`,
  absent: 'Nicht im Wort',
  unused: 'Noch nicht probiert',
  none: 'noch nichts',
  options: 'Optionen',
  length: 'Buchstaben',
  relaxed: 'Entspannt',
  relaxedHelp: (turns: number, length: number) =>
    `${counted(turns, { one: 'Zug', other: 'Züge' })} statt ${length}.`,
  difficulty: 'Stufe',
  onlyLower: 'Im laufenden Spiel lässt sie sich nur senken.',
  category: 'Kategorie',
  lives: 'Leben',
  level: 'Wort',
  anyLevel: 'Egal',
  evil: 'Fieser Gegner',
  evilHelp: 'Er wählt kein Wort und weicht aus, solange er kann. Wer gut spielt, schlägt ihn trotzdem.',
  nextGame: 'Diese Optionen gelten für dein nächstes Spiel.',
  play: 'Spielen',
  again: 'Noch mal',
  giveUpFirst: 'Spiel aufgeben',
  needsConnection: 'Dieses Spiel braucht eine Verbindung zum Server.',
  wordsNotKept: 'Die Wörter dieser Sprache sind noch nicht auf diesem Gerät.',
  carriesOn: 'Es geht von selbst weiter.',
  keepPuzzles: 'Rätsel auf dem Gerät speichern',
  playRandom: 'Zufallsspiel starten',
  result: 'Ergebnis',
  review: 'Analyse',
  noGame:
    'Dieses Spiel ist nicht auf diesem Gerät, oder es ist verborgen, solange jemand anderes seine Runde spielt.',
};

export const MODE_HELP: Record<Mode, string> = {
  'guess-the-word':
    'Jedes Geheimwort hat 3 bis 12 Buchstaben, geraten wird mit ganzen Wörtern. Ein Name geht auch.',
  classic: 'Galgenraten mit sechs Leben. Man darf auch die ganze Lösung raten.',
  pioneers: 'Galgenraten mit dem ganzen Alphabet im Blick. Gesucht ist ein Pionier oder eine Pionierin.',
  lives: 'Galgenraten Buchstabe für Buchstabe, mit so vielen Leben, wie du erlaubst.',
  'six-guesses': 'Sechs Versuche insgesamt, ob richtig oder falsch. Nur Buchstaben und Leerzeichen.',
};

export const SECRET_TEXT = {
  lead: 'Eine Person gibt einen geheimen Satz ein, die andere muss ihn erraten.',
  label: 'Geheimer Satz',
  language: 'Sprache',
  noWords:
    'Für diese Sprache gibt es kein Wörterbuch. Beim Wortraten ist also jede Folge ihrer Buchstaben erlaubt.',
  switchTo: (language: string) => `Zu ${language} wechseln`,
  show: 'Zeigen',
  hide: 'Verbergen',
  start: 'Los',
  byLink: 'Niemand da? Schick ihn als Link',
};

export const DAY_TEXT = {
  newDay: 'Ein neuer Tag hat begonnen.',
  finishYesterday: 'Gestriges Rätsel beenden',
  playToday: 'Zum heutigen Rätsel',
};

type Praise = readonly [title: string, line: string];

const guesses = (count: number): string => counted(count, { one: 'Versuch', other: 'Versuchen' });

export const PRAISE_TEXT = {
  beatEvil: ['Erwischt!', 'Du hast den fiesen Gegner geschlagen.'],
  firstGuess: ['Unglaublich!', 'Gleich beim ersten Versuch.'],
  secondGuess: ['Genial!', 'Du hast nur zwei Versuche gebraucht.'],
  lastGuess: ['Puh!', 'Geschafft, im allerletzten Versuch.'],
  lastLife: ['Puh!', 'Gewonnen, mit dem allerletzten Leben.'],
  noMisses: ['Makellos!', 'Kein einziger Fehler.'],
  hard: (count: number) => ['Die harte Tour!', `Gewonnen in ${guesses(count)}, auf Stufe Schwer.`],
  strict: (count: number) => ['Die harte Tour!', `Gewonnen in ${guesses(count)}, auf Stufe Streng.`],
  hinted: (count: number) => [
    'Geschafft!',
    `${counted(count, { one: 'Tipp', other: 'Tipps' })}, und der Rest kam von dir.`,
  ],
  calledIt: (hidden: number) => [
    'Durchschaut!',
    `Gelöst, obwohl noch ${counted(hidden, { one: 'Buchstabe fehlte', other: 'Buchstaben fehlten' })}.`,
  ],
  quick: (count: number) => ['Stark!', `Gefunden in nur ${guesses(count)}.`],
  found: (count: number) => ['Gut gespielt!', `Gefunden in ${guesses(count)}.`],
  oneMiss: ['Stark!', 'Nur ein einziger Fehler.'],
  livesLeft: (count: number) => [
    'Gut gespielt!',
    `Du hattest noch ${counted(count, { other: 'Leben' })} übrig.`,
  ],

  gaveUp: ['Ein andermal.', 'Fragen kostet nichts.'],
  lostToEvil: ['Entwischt.', 'Der fiese Gegner weicht aus, wo er kann.'],
  oneOff: ['So knapp.', 'Zuletzt lag nur ein Buchstabe daneben.'],
  oneMissing: ['So knapp.', 'Nur ein Buchstabe fehlte noch.'],
  boldTry: ['Gewagt.', 'Alles zu riskieren braucht Mut.'],
  lost: ['Guter Versuch.', 'Manche Lösungen verstecken sich gut.'],
} satisfies Record<string, Praise | ((count: number) => Praise)>;

export const MARK_LESSONS: Record<Mark, (letter: string) => string> = {
  correct: (letter) => `${letter} steht an der richtigen Stelle.`,
  present: (letter) => `${letter} ist im Wort, aber woanders.`,
  absent: (letter) => `${letter} ist nicht im Wort.`,
};

const EACH_MISS = 'Jeder Fehler kostet ein Leben und zeichnet das Bild weiter.';

export const HANGMAN_LESSONS: Record<HangmanMode, string[]> = {
  classic: [
    `Finde das Wort, Buchstabe für Buchstabe. ${EACH_MISS}`,
    'Du glaubst, du hast es? Rate die ganze Lösung. Liegst du falsch, kostet das ein Leben.',
  ],
  pioneers: [
    `Errate eine Größe der Informatik, Buchstabe für Buchstabe. ${EACH_MISS}`,
    'Die übrigen Buchstaben sind grün. Jeder, den du probierst, wird durchgestrichen.',
  ],
  lives: [
    `Finde das Wort, Buchstabe für Buchstabe. ${EACH_MISS}`,
    'Das ganze Wort raten geht hier nicht. Ein Spiel hat 1 bis 12 Leben.',
  ],
  'six-guesses': [
    'Errate in sechs Versuchen einen Satz, den dir jemand stellt. Jeder Versuch zählt, ob richtig oder falsch.',
    'Du darfst jederzeit den ganzen Satz wagen. Liegst du falsch, verlierst du sofort.',
  ],
};

export const LESSON_TEXT = {
  goal: 'Finde das Wort, bevor deine Züge ausgehen. Gib ein Wort ein und drücke Enter, dann wird jeder Buchstabe markiert.',
  known:
    'Ein kleiner, blasser Buchstabe erinnert dich an eine Stelle, die du kennst. Eingeben musst du ihn trotzdem.',
  blanks: 'Zum Ausprobieren lässt du Lücken, mit _ oder der Leertaste. Fülle sie, bevor du Enter drückst.',
  solved: 'Alle Buchstaben stehen richtig. Gewonnen!',
  repeats: 'Ein Buchstabe kann doppelt vorkommen. Jeder in der Lösung markiert nur einen von deinen.',
  hit: (letter: string) => `${letter} ist richtig und füllt alle seine Stellen.`,
  miss: (letter: string) => `${letter} ist falsch.`,
  whole: (answer: string) => `„${answer}“ ist die Lösung. Gewonnen!`,
  done: 'Alles klar',
};

export const WORD_EXAMPLE = { secret: 'stuhl', guess: 'salbe', sketch: 's__l' };

export const HANGMAN_EXAMPLES: Record<HangmanMode, { secret: string; guesses: string[] }> = {
  classic: { secret: 'banane', guesses: ['n', 's', 'banane'] },
  pioneers: { secret: 'George Boole', guesses: ['o', 't', 'e'] },
  lives: { secret: 'otter', guesses: ['t', 's', 'e'] },
  'six-guesses': { secret: 'Gute Reise', guesses: ['e', 'n', 'gute reise'] },
};
