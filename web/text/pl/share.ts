import { listed } from './locale.ts';
import { counter, guesses, hints, lives } from './nouns.ts';

const letters = (positions: number[]): string =>
  `${positions.length > 1 ? 'litery' : 'litera'} ${listed(positions)}`;

export const SHARE_TEXT = {
  share: 'Udostępnij',
  sealing: 'Tworzę link do tego samego słowa…',
  offline: 'Link do tego samego słowa wymaga internetu.',
  otherWord: 'Ten otwiera grę z innym słowem.',
  title: 'Udostępnij wynik',
  addScores: 'Dodaj spryt i fart',
  form: 'Zapis',
  forms: { symbols: 'Symbole', words: 'Słowa' },
  formHelp: 'Żaden nie zdradza hasła. Słowa są lepsze dla znajomych z czytnikiem ekranu.',
  name: 'Twoje imię, do tabeli rodzinnej',
  nameHelp: 'Z imieniem link zawiera twoje wyniki, aby inni mogli porównać swoje.',
  sign: 'Dodaj do linku moje imię i wyniki',
  signDaily: 'Z tego dnia i tygodnia przed nim. Twoje próby zobaczy ten, kto skończył.',
  signChallenge: 'Twoje próby zobaczy ten, kto je ułożył lub skończył.',
  notSigned: 'To zwykły link: pamięć jest zablokowana lub pełna albo część aplikacji się nie wczytała.',
  play: 'Zagraj:',
  myResult: 'Mój wynik:',
};

export const RESULT_TEXT = {
  wonIn: (turns: number, budget: number) =>
    `Wygrana w ${turns} z ${counter('próby', 'prób', 'prób')(budget)}`,
  wonWithLives: (count: number) => `Wygrana, w zapasie ${lives(count)}`,
  wonWithGuesses: (count: number) => `Wygrana, w zapasie ${guesses(count)}`,
  lost: 'Przegrana',
  gaveUp: 'Gra poddana',
  hints,
  skill: (score: number) => `Spryt ${score}`,
  luck: (score: number) => `Fart ${score}`,
  turn: (number: number, marks: string) => `Próba ${number}: ${marks}.`,
  correct: (positions: number[]) => `${letters(positions)} na miejscu`,
  present: (positions: number[]) => `${letters(positions)} gdzie indziej`,
  allInPlace: 'wszystkie na miejscu',
  nothing: 'nic',
  guesses: (replies: string[]) => `Próby: ${replies.join(', ')}.`,
  hit: 'trafienie',
  miss: 'pudło',
};
