import { numeral } from './locale.ts';
import { inGuesses, words } from './nouns.ts';

export const BOARDS_REMARKS = {
  sure: () => 'Pewne słowo to zawsze dobry ruch.',
  seemedSure: () => 'Dobra próba, ale hasłem było słowo, którego trener nie ma na liście.',
  yoursOnlyWord: (yours: string, board: number) =>
    `Twoje ${yours} było jedynym słowem, jakie zostało na liście trenera dla planszy ${board}.`,
  yoursCouldSolve: (yours: string, count: number, board: number) =>
    `Twoje ${yours} było jednym z ${numeral(count)} słów, jakie zostały dla planszy ${board}.`,
  yoursLeaves: (yours: string, left: number) => `Twoje ${yours} zostawia łącznie średnio ${words(left)}.`,

  onlyWord: (coach: string, board: number) =>
    `${coach} było jedynym słowem, jakie zostało na jego liście dla planszy ${board}.`,
  couldSolve: (coach: string, count: number, board: number, yours: string) =>
    `Jego ${coach} było jednym z ${numeral(count)} słów, jakie zostały dla planszy ${board}, a twojego ${yours} nie było wśród słów żadnej planszy.`,
  likelier: (coach: string, yours: string) =>
    `Jego ${coach} miało większą szansę rozwiązać planszę niż twoje ${yours}.`,
  safer: (coach: string, yours: string) =>
    `Po swoim ${coach} znalazł więcej dróg do wygranej niż po twoim ${yours}.`,
  leaves: (coach: string, its: number, yours: string, mine: number) =>
    `Średnio jego ${coach} zostawia łącznie ${words(its)}, a twoje ${yours} zostawia ${numeral(mine)}.`,
  sooner: (coach: string, yours: string) =>
    `Według jego rachuby po ${coach} marnuje się mniej prób niż po twoim ${yours}.`,

  stumped: () => 'Jednego z szukanych haseł nie ma na liście trenera, więc ta próba nie jest oceniana.',
  offList: () =>
    'To pasowało do jednej z plansz, ale trener nie ma tego słowa na liście, więc go nie ocenia.',
};

export const BOARDS_COACH_TEXT = {
  won: (boards: number, guesses: number) => `Wszystkie plansze (${boards}) rozwiązane ${inGuesses(guesses)}.`,
  lost: (solved: number, boards: number) => `Rozwiązane plansze: ${solved} z ${boards}.`,
  solvedOf: (solved: number, boards: number) => `Rozwiązane: ${solved} z ${boards}`,
  unknownSecrets:
    'Nie wszystkie hasła są na liście trenera. Jego liczby i oceny uwzględniają tylko słowa, które zna.',
  fairPlay: 'Trener miał te same hasła i te same zasady, nie brał podpowiedzi i nie podglądał.',
  chart: 'Wciąż możliwe słowa na wszystkich planszach',
  board: (board: number) => `Plansza ${board}`,
  solved: (board: number) => `Plansza ${board} rozwiązana`,
  outOfReach:
    'Od tej chwili wygrana nie była już możliwa, więc liczy się tylko to, jak próba pomaga rozwiązywać plansze.',
  byBoard: 'Plansza po planszy',
  narrowed: (before: number, after: number) => `${words(before)}, potem ${numeral(after)}`,
  noneFitted: 'Nie pasowało żadne słowo z listy trenera',
  solvedOffList: 'Rozwiązana słowem spoza listy trenera',
  solvedFrom: (before: number) => `${words(before)}, potem rozwiązana`,
};
