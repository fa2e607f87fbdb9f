import { numeral, percent } from './locale.ts';
import { counter, inGuesses, withMisses, words } from './nouns.ts';

const fitted = counter('słowo pasowało', 'słowa pasowały', 'słów pasowało', 'słowa pasowało');

export const SKILL_NAMES = {
  masterly: 'Po mistrzowsku',
  sharp: 'Bystro',
  steady: 'Solidnie',
  adventurous: 'Z fantazją',
};

export const LUCK_NAMES = {
  charmed: 'Jak w bajce',
  lucky: 'Trochę farta',
  average: 'Przeciętnie',
  unlucky: 'Trochę pecha',
  against: 'Duży pech',
};

export const REMARKS = {
  same: () => 'Dokładnie tak zagrałby trener.',
  asGood: (coach: string) => `Dobry wybór: co najmniej tak dobry jak ruch trenera, ${coach}.`,
  fine: (coach: string) => `Dobry ruch, choć trener zagrałby ${coach}.`,
  fair: (coach: string) => `Niezła próba, choć trener zagrałby ${coach}.`,
  poor: (coach: string) => `Tutaj trener zagrałby ${coach}.`,

  yoursOnlyWord: (yours: string) => `Twoje ${yours} było jedynym słowem, jakie zostało na liście trenera.`,
  yoursInOnlyWord: (yours: string) =>
    `Twoje ${yours} jest w jedynym słowie, jakie zostało na liście trenera.`,
  yoursCouldWin: (yours: string, count: number) =>
    `Twoje ${yours} miało 1 szansę na ${numeral(count)}, by być hasłem.`,
  yoursSettles: (yours: string) => `Bez względu na oznaczenia twoje ${yours} rozstrzyga, jakie jest hasło.`,
  yoursLeaves: (yours: string, left: number) => `Twoje ${yours} zostawia średnio ${words(left)}.`,
  yoursLikely: (yours: string, chance: number) =>
    `Szansa, że twoje ${yours} trafi, wynosiła ${percent(chance)}.`,
  yoursWins: (yours: string, chance: number) =>
    `Najlepsza gra, jaką znalazł trener, wygrywa po twoim ${yours} w ${percent(chance)} przypadków.`,
  yoursKeeps: (yours: string, left: number) => `Twoje ${yours} zostawia rywalowi ${words(left)}.`,
  yoursMisses: (yours: string, count: number) =>
    `Zaczynając od twojego ${yours}, można pokonać rywala ${withMisses(count)} w dalszej grze.`,

  onlyWord: (coach: string) => `${coach} było jedynym słowem, jakie zostało na jego liście.`,
  inOnlyWord: (coach: string) => `${coach} jest w jedynym słowie, jakie zostało na jego liście.`,
  couldWin: (coach: string, count: number, yours: string) =>
    `Jego ${coach} miało 1 szansę na ${numeral(count)}, by być hasłem, a twojego ${yours} nie było wśród pozostałych słów.`,
  safer: (coach: string, its: number, yours: string, mine: number) =>
    `Najlepsza gra, jaką znalazł, wygrywa w ${percent(its)} przypadków po jego ${coach}, a w ${percent(mine)} po twoim ${yours}.`,
  shadeSafer: (coach: string, yours: string) =>
    `Po swoim ${coach} znalazł nieco więcej dróg do wygranej niż po twoim ${yours}.`,
  likelier: (coach: string, its: number, yours: string, mine: number) =>
    `Szansa trafienia wynosiła ${percent(its)} dla jego ${coach} i ${percent(mine)} dla twojego ${yours}.`,
  shadeLikelier: (coach: string, yours: string) =>
    `Jego ${coach} miało odrobinę większą szansę trafić niż twoje ${yours}.`,
  settles: (coach: string, yours: string, most: number) =>
    `Bez względu na oznaczenia jego ${coach} rozstrzyga, jakie jest hasło, a twoje ${yours} może zostawić ${words(most)}.`,
  leaves: (coach: string, its: number, yours: string, mine: number) =>
    `Średnio jego ${coach} zostawia ${words(its)}, a twoje ${yours} zostawia ${words(mine)}.`,
  tellsMore: (coach: string, yours: string) =>
    `Oznaczenia mówią średnio więcej po jego ${coach} niż po twoim ${yours}.`,
  beats: (coach: string, yours: string) =>
    `Znalazł sposób na rywala po swoim ${coach}, a po twoim ${yours} nie znalazł żadnego.`,
  keeps: (coach: string, its: number, yours: string, mine: number) =>
    `Jego ${coach} zostawia rywalowi ${words(its)}, a twoje ${yours} zostawia ${words(mine)}.`,
  misses: (coach: string, its: number, yours: string, mine: number) =>
    `Znalazł sposób, by pokonać rywala ${withMisses(its)} po swoim ${coach}, a ${withMisses(mine)} po twoim ${yours}.`,

  rare: () => 'Pasowały już tylko rzadkie słowa, a te trener zachowuje dla siebie.',
  stumped: () => 'Trener nie zna słowa, które by tu pasowało, więc wszystko było w twoich rękach.',
  wholePhrase: () => 'Trener czyta frazę słowo po słowie, więc nie oceni próby odgadnięcia całości.',
  lastOfPhrase: () => 'Ostatnia próba musiała dokończyć frazę, a trener czyta ją tylko słowo po słowie.',
  definition: () =>
    'Definicja pomagała tobie, a trenerowi nie, więc ta próba nie liczy się ani na plus, ani na minus.',
  offList: () =>
    'To pasowało do wszystkich wskazówek, ale trener nie ma tego słowa na liście, więc go nie ocenia.',
  hopeless: () => 'Tu i trener nie znalazł już sposobu na rywala, więc ta próba nie jest oceniana.',

  hintNarrowed: (before: number, after: number) =>
    `Podpowiedź zostawiła ${words(after)} z ${numeral(before)}.`,
  hintIdle: () => 'Podpowiedź nie wykluczyła żadnego ze słów trenera.',
  hintBeyond: () => 'Podpowiedź wykluczyła wszystkie pozostałe popularne słowa.',
  hintDefinition: () =>
    'Trener nie umie czytać definicji, więc ta podpowiedź nie wykluczyła żadnego z jego słów.',
};

export const COACH_TEXT = {
  title: 'Notatki trenera',
  unfinished: 'Trener czeka do końca gry.',
  noWords: 'Trener nie zna słów w tym języku, więc nie przeanalizuje gry.',
  backToGame: 'Wróć do gry',
  working: 'Trener czyta twoją grę…',
  stop: 'Przerwij',
  stopped: 'Analiza została przerwana.',
  failed: 'Nie udało się wczytać trenera. Sprawdź połączenie i spróbuj ponownie.',
  retry: 'Ponów',

  won: (answer: string, count: number) => `Hasło ${answer} odgadnięte ${inGuesses(count)}.`,
  lost: (answer: string) => `Hasło ${answer} tym razem ci umknęło.`,
  skill: 'Spryt',
  luck: 'Fart',
  noScore: 'Nic do oceny',
  noLuck: 'Bez znaczenia',
  unknownSecret: 'Tego hasła nie ma na liście trenera, więc każdą próbę ocenił według słów, które zna.',
  phrase: 'Trener czyta frazę słowo po słowie, więc podane szanse są szacunkowe.',
  evil: 'Złośliwy rywal zawsze zachowuje tyle słów, ile może, więc fart nie grał roli.',
  level: {
    easy: 'Trener liczy tylko łatwe słowa, bo z nich wylosowano hasło.',
    medium: 'Trener liczy tylko średnie słowa, bo z nich wylosowano hasło.',
    tough: 'Trener liczy tylko trudne słowa, bo z nich wylosowano hasło.',
  },

  match: 'Ty i trener',
  you: 'Ty',
  coach: 'Trener',
  coachPlaying: 'Gra…',
  coachFailed: 'Nie mógł zagrać',
  wonIn: (count: number) => `Wygrana ${inGuesses(count)}`,
  wonWith: (count: number) => `Wygrana ${withMisses(count)}`,
  notFound: 'Nie udało się',
  ranOut: 'Zabrakło słów',
  race: {
    ahead: 'Wygrywasz z trenerem!',
    level: 'Remisujesz z trenerem.',
    behind: 'Tym razem trener górą.',
    neither: 'To hasło umknęło też trenerowi.',
  },
  fairPlay: 'Trener miał to samo hasło i te same zasady, nie brał podpowiedzi i nie podglądał.',
  fairPlayEvil:
    'Trener grał z tym samym rywalem na tych samych zasadach, więc mógł skończyć na innym słowie.',

  chart: 'Wciąż możliwe słowa',
  start: 'Start',
  found: 'Trafione',
  rareCount: counter('rzadkie słowo', 'rzadkie słowa', 'rzadkich słów'),
  turns: 'Ruch po ruchu',
  turn: (number: number) => `Próba ${number}`,
  hint: { count: 'Podpowiedź: liczba', definition: 'Podpowiedź: definicja', letter: 'Podpowiedź: litera' },
  hit: (guess: string) => `${guess} to trafienie.`,
  miss: (guess: string) => `${guess} to pudło.`,
  fitted: (count: number) => `${fitted(count)} przed tym ruchem`,
  fittedBlanks: (count: number) => `${fitted(count)} do luk`,
  onlyRare: (count: number) =>
    `Nie pasowało żadne popularne słowo, tylko ${counter('rzadsze', 'rzadsze', 'rzadszych')(count)}.`,
  stillFitted: (count: number) => `${fitted(count)} jeszcze na końcu`,
  survivors: 'Pogrubione pasowały także potem.',

  about: 'Jak ocenia trener',
  aboutSkill:
    'Spryt porównuje twój ruch z ruchem trenera, tylko według tego, co było wtedy widać. 100 oznacza wybór równie dobry jak jego.',
  aboutLuck:
    'Fart porównuje otrzymaną odpowiedź ze wszystkimi, jakie mogły paść. 50 to średnia. Nie wpływa na ocenę sprytu.',
};
