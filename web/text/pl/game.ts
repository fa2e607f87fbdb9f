import type { Mark } from '../../../shared/game/marks.ts';
import type { Difficulty, HangmanMode, HangmanRules, Mode } from '../../../shared/game/modes.ts';
import type { HintKind } from '../../../shared/referee/requests.ts';
import { listed } from './locale.ts';
import { counter, guesses, hints, inGuesses, lives } from './nouns.ts';

export const HOW_TO_PLAY: Record<HangmanMode, string> = {
  classic: 'Wybieraj litery albo zgadnij całe hasło. Każde pudło kosztuje życie.',
  pioneers: 'Odgadnij po literze sławę informatyki. Każde pudło kosztuje życie.',
  lives: 'Odgadnij hasło litera po literze, zanim skończą ci się życia.',
  'six-guesses': 'Liczy się każda próba, trafna czy nie. Błąd w całej frazie to od razu przegrana.',
};

export const FIELD_NAMES: Record<HangmanRules['longGuess'], string> = {
  try: 'Zgadnij całe hasło',
  'all-or-nothing': 'Zaryzykuj całą frazę',
  'first-letter': 'Albo wpisz literę',
  refused: 'Albo wpisz literę',
};

/** From 0 to 12, on Hangman's first screen, which does without `Intl`. */
const left = (count: number, one: string, few: string, many: string): string =>
  `Jeszcze ${count} ${count === 1 ? one : count > 1 && count < 5 ? few : many}`;

export const HANGMAN_TEXT = {
  guess: 'Zgadnij',
  misses: 'Pudła',
  tries: 'Próby całego hasła',
  waitingTry: (text: string) => `${text} czeka na odpowiedź.`,
  states: { hit: 'jest w słowie', miss: 'nie ma w słowie', pending: 'czeka' },
  blank: 'luka',
  nextWord: '; następne słowo: ',
  livesLeft: (count: number) => left(count, 'życie', 'życia', 'żyć'),
  guessesLeft: (count: number) => left(count, 'próba', 'próby', 'prób'),
  hit: (letter: string, positions: number[]) =>
    `${letter} jest w słowie: ${positions.length > 1 ? 'miejsca' : 'miejsce'} ${listed(positions)}.`,
  miss: (letter: string) => `W słowie nie ma ${letter}.`,
  wrongTry: (text: string) => `${text} to nie to hasło.`,
  misfit: (wanted: number[], tried: number[]) =>
    `Liter w haśle: ${wanted.join(' + ')}, a w twojej próbie: ${tried.join(' + ')}. Nic nie tracisz.`,
  won: 'Gratulacje, wygrywasz!',
  outOfLives: (answer: string) => `Skończyły ci się życia. Hasło to: ${answer}`,
  lost: (answer: string) => `Nie tym razem. Hasło to: ${answer}`,
};

export const HINT_NAMES: Record<HintKind, string> = {
  count: 'Ile słów jeszcze pasuje?',
  definition: 'Co to znaczy?',
  letter: 'Pokaż mi literę',
};

export const DIFFICULTY_HELP: Record<Difficulty, string> = {
  normal: 'Możesz wpisać każde słowo.',
  hard: 'Znalezionych liter trzeba używać dalej.',
  strict: 'Każda próba musi pasować do wszystkich dotychczasowych wskazówek.',
};

export const TOOL_TEXT = {
  warning: (clue: string) => `Na pewno? ${clue}`,
  hints: 'Podpowiedzi',
  hintsHelp: 'Każda mówi trochę więcej. Nie kosztują próby, ale widać je w wyniku.',
  waiting: 'Prośba wysłana, czekam na serwer.',
  giveUpTitle: 'Poddajesz się?',
  giveUpHelp: 'Zobaczysz hasło, a gra będzie przegrana.',
  giveUp: 'Poddaję się',
  keepPlaying: 'Gram dalej',
  recap: 'Co już wiem',
  soFar: 'Na razie',
  elsewhere: 'Są w słowie',
  at: (letter: string, position: number) => `${letter}, na miejscu ${position}`,
  notAt: (letter: string, positions: number[]) =>
    `${letter}, nie na ${positions.length > 1 ? 'miejscach' : 'miejscu'} ${listed(positions)}`,
  means: (definition: string) => `To znaczy „${definition}”.`,
  absent: 'Nie ma w słowie',
  unused: 'Jeszcze nieużyte',
  none: 'jeszcze nic',
  options: 'Opcje',
  length: 'Litery',
  relaxed: 'Na luzie',
  relaxedHelp: (turns: number, length: number) => `${guesses(turns)} zamiast ${length}.`,
  difficulty: 'Poziom',
  onlyLower: 'W trakcie gry można go tylko obniżyć.',
  category: 'Kategoria',
  lives: 'Życia',
  level: 'Słowo',
  anyLevel: 'Każde',
  evil: 'Złośliwy rywal',
  evilHelp: 'Nie wybiera słowa i wymyka się, póki może. Dobrą grą i tak go pokonasz.',
  nextGame: 'Te opcje dotyczą następnej gry.',
  play: 'Graj',
  again: 'Nowa gra',
  giveUpFirst: 'Poddaj tę grę',
  needsConnection: 'Ta gra wymaga połączenia z serwerem.',
  wordsNotKept: 'Słów tego języka nie ma jeszcze na tym urządzeniu.',
  carriesOn: 'Sama ruszy dalej.',
  keepPuzzles: 'Trzymaj zagadki na urządzeniu',
  playRandom: 'Zagraj w losową grę',
  result: 'Wynik',
  review: 'Analiza',
  noGame: 'Tej gry nie ma na tym urządzeniu albo jest ukryta, dopóki ktoś inny gra w jej rundę.',
};

export const MODE_HELP: Record<Mode, string> = {
  'guess-the-word': 'Każde hasło to jedno słowo od 3 do 12 liter, zgadywane całymi słowami. Może być imię.',
  classic: 'Wisielec z sześcioma życiami. Można zgadywać całe hasło.',
  pioneers: 'Wisielec z całym alfabetem na widoku. Hasłem jest pionier lub pionierka.',
  lives: 'Wisielec litera po literze, z tyloma życiami, ile dasz.',
  'six-guesses': 'Łącznie sześć prób, trafnych czy nie. Tylko litery i spacje.',
};

export const SECRET_TEXT = {
  lead: 'Jedna osoba wpisuje tajną frazę, a druga ją zgaduje.',
  label: 'Tajna fraza',
  language: 'Język',
  noWords: 'Ten język nie ma słownika, więc „Zgadnij słowo” przyjmie dowolne jego litery.',
  switchTo: (language: string) => `Zmień język: ${language}`,
  show: 'Pokaż',
  hide: 'Ukryj',
  start: 'Start',
  byLink: 'Nikogo obok? Wyślij link',
};

export const DAY_TEXT = {
  newDay: 'Zaczął się nowy dzień.',
  finishYesterday: 'Dokończ wczorajszą',
  playToday: 'Dzisiejsza zagadka',
};

type Praise = readonly [title: string, line: string];

export const PRAISE_TEXT = {
  beatEvil: ['Osaczony!', 'Złośliwy rywal pokonany.'],
  firstGuess: ['Niesamowite!', 'Trafione już za pierwszym razem.'],
  secondGuess: ['Genialnie!', 'Wystarczyły ci dwie próby.'],
  lastGuess: ['Uff!', 'Udało się w ostatniej próbie.'],
  lastLife: ['Uff!', 'Wygrana na ostatnim życiu.'],
  noMisses: ['Bezbłędnie!', 'Ani jednego pudła.'],
  hard: (count: number) => ['Bez ulg!', `Wygrana ${inGuesses(count)} na poziomie trudnym.`],
  strict: (count: number) => ['Bez ulg!', `Wygrana ${inGuesses(count)} na poziomie ścisłym.`],
  hinted: (count: number) => ['Udało się!', `${hints(count)}, a reszta to twoja zasługa.`],
  calledIt: (hidden: number) => [
    'W punkt!',
    `Odgadnięte, choć brakowało jeszcze ${counter('litery', 'liter', 'liter')(hidden)}.`,
  ],
  quick: (count: number) => ['Bystro!', `Odgadnięte ${inGuesses(count)}. Szybko!`],
  found: (count: number) => ['Dobra robota!', `Odgadnięte ${inGuesses(count)}.`],
  oneMiss: ['Bystro!', 'Tylko jedno pudło.'],
  livesLeft: (count: number) => ['Dobra robota!', `Wygrywasz i masz jeszcze ${lives(count)}.`],

  gaveUp: ['Innym razem.', 'Kto pyta, nie błądzi.'],
  lostToEvil: ['Wymknął się.', 'Złośliwy rywal ucieka, jak tylko może.'],
  oneOff: ['O włos.', 'Ostatnia próba różniła się jedną literą.'],
  oneMissing: ['O włos.', 'Zabrakło tylko jednej litery.'],
  boldTry: ['Odważnie.', 'Trzeba mieć nerwy, by grać o wszystko.'],
  lost: ['Niezła próba.', 'Niektóre hasła dobrze się chowają.'],
} satisfies Record<string, Praise | ((count: number) => Praise)>;

export const MARK_LESSONS: Record<Mark, (letter: string) => string> = {
  correct: (letter) => `${letter} jest na swoim miejscu.`,
  present: (letter) => `${letter} jest w słowie, ale gdzie indziej.`,
  absent: (letter) => `W słowie nie ma ${letter}.`,
};

const EACH_MISS = 'Każde pudło kosztuje życie i zmienia obrazek.';

export const HANGMAN_LESSONS: Record<HangmanMode, string[]> = {
  classic: [
    `Odgadnij słowo litera po literze. ${EACH_MISS}`,
    'Myślisz, że już wiesz? Zgadnij całe hasło. Pomyłka kosztuje jedno życie.',
  ],
  pioneers: [
    `Odgadnij sławę informatyki litera po literze. ${EACH_MISS}`,
    'Pozostałe litery są zielone. Każda użyta zostaje przekreślona.',
  ],
  lives: [
    `Odgadnij słowo litera po literze. ${EACH_MISS}`,
    'Nie można zgadywać całego słowa. Gra ma od 1 do 12 żyć.',
  ],
  'six-guesses': [
    'Odgadnij czyjąś frazę w sześciu próbach. Liczy się każda, trafna czy nie.',
    'W każdej chwili możesz zaryzykować całą frazę, ale pomyłka to od razu przegrana.',
  ],
};

export const LESSON_TEXT = {
  goal: 'Odgadnij słowo, zanim skończą się próby. Wpisz słowo i naciśnij Enter, a każda litera dostanie oznaczenie.',
  known: 'Mała, blada litera przypomina o miejscu, które już znasz. I tak trzeba ją wpisać.',
  blanks: 'Aby naszkicować pomysł, zostaw luki klawiszem _ lub spacją. Wypełnij je, zanim naciśniesz Enter.',
  solved: 'Wszystkie litery na miejscu. Wygrywasz!',
  repeats: 'Litera może się powtarzać. Każda w haśle oznacza tylko jedną twoją.',
  hit: (letter: string) => `${letter} to trafienie: wypełnia wszystkie swoje miejsca.`,
  miss: (letter: string) => `${letter} to pudło.`,
  whole: (answer: string) => `Hasło to „${answer}”. Wygrywasz!`,
  done: 'Rozumiem',
};

export const WORD_EXAMPLE = { secret: 'kwiat', guess: 'kabel', sketch: 'k__a' };

export const HANGMAN_EXAMPLES: Record<HangmanMode, { secret: string; guesses: string[] }> = {
  classic: { secret: 'banan', guesses: ['a', 's', 'banan'] },
  pioneers: { secret: 'George Boole', guesses: ['o', 't', 'e'] },
  lives: { secret: 'kotek', guesses: ['k', 's', 'e'] },
  'six-guesses': { secret: 'Dobra rada', guesses: ['a', 't', 'dobra rada'] },
};
