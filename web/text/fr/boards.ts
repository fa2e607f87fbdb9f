import { counted, listed } from './locale.ts';

type Praise = readonly [title: string, line: string];

const turns = (count: number): string => counted(count, { one: 'essai', other: 'essais' });
const onBoards = (numbers: number[]): string =>
  `dans ${numbers.length > 1 ? 'les grilles' : 'la grille'} ${listed(numbers)}`;

export const BOARDS_TEXT = {
  name: (count: number) => `${count} grilles`,
  daily: 'Quatuor du jour',
  intro: (count: number, budget: number) =>
    `Trouvez ${count} mots en ${turns(budget)}. Chaque essai vaut pour tous.`,
  tally: (found: number, count: number, left: number) =>
    `${counted(found, { one: 'trouvé', other: 'trouvés' })} sur ${count}, ${counted(left, { one: 'essai restant', other: 'essais restants' })}.`,
  solves: (word: string, number: number) => `${word} résout la grille ${number} !`,
  tells: (word: string, count: number) =>
    count
      ? `${word} en dit plus sur ${counted(count, { one: 'grille', other: 'grilles' })} :`
      : `${word} ne révèle rien de neuf :`,
  anyLetters: 'Tous les mots ne sont pas dans le dictionnaire : toutes les lettres sont acceptées.',
  outOfReach: 'La victoire est hors de portée.',
  lost: (found: number, count: number) =>
    `Vous avez trouvé ${counted(found, { one: 'mot', other: 'mots' })} sur ${count} et votre score est de 0`,
  boards: 'Grilles',
  overview: 'Vue d’ensemble',
  board: (number: number) => `Grille ${number}`,
  state: (number: number, placed: number, loose: number) =>
    `Grille ${number} : ${placed} en place, ${loose} ailleurs`,
  solved: (number: number, word: string) => `Grille ${number} : résolue, ${word}`,
  detail: (number: number, letters: string[]) => `Grille ${number} : ${letters.join(', ')}.`,
  blank: 'vide',
  loose: (letters: string[]) => `Ailleurs dans le mot : ${listed(letters)}.`,
  unpicked: 'Les touches montrent toutes les grilles.',
  allRows: 'Tout voir',
  key: {
    correct: (numbers: number[]) => `bien placée ${onBoards(numbers)}`,
    present: (numbers: number[]) => `mal placée ${onBoards(numbers)}`,
    used: 'dans au moins un mot',
  },
  words: 'Les mots, dans l’ordre où ils ont été trouvés',
  foundOn: (turn: number, number: number) => `Essai ${turn}, grille ${number}`,
  missed: (number: number) => `Non trouvé, grille ${number}`,
};

export const BOARDS_LESSON = {
  goal: 'Chaque grille cache un mot différent. Chaque essai est marqué dans toutes, et une grille est résolue quand vous devinez son mot.',
  pick: 'Touchez une grille ou son numéro, ou appuyez sur ← et →, pour ne voir que ses marques sur les touches. Touchez-la de nouveau, ou appuyez sur Échap, pour tout voir.',
  overview: 'La barre sous un numéro montre ce que vous savez de ce mot. Les grilles résolues se replient.',
  folded:
    'À partir de huit grilles, chacune ne garde que votre dernier essai et ceux qui ont révélé une nouvelle lettre ou place.',
};

export const BOARDS_TOOLS = {
  turns: (budget: number) => `Vous avez ${turns(budget)}.`,
  ownGame: 'Chaque nombre de grilles garde sa propre partie. Une nouvelle longueur vaut pour la suivante.',
  hintFor: 'Pour la grille',
  solvedWords: 'Trouvés',
};

export const BOARDS_PRAISE = {
  won: (count: number, used: number) => [
    'Carton plein !',
    `Vous avez trouvé les ${count} mots en ${turns(used)}.`,
  ],
  lastTurn: (count: number) => ['Ouf !', `Vous avez complété les ${count} mots au tout dernier essai.`],
  oneShort: ['Presque.', 'Il ne manquait qu’un mot.'],
  lost: (found: number, count: number) => [
    'Bien tenté.',
    `Vous avez trouvé ${counted(found, { one: 'mot', other: 'mots' })} sur ${count}.`,
  ],
} satisfies Record<string, Praise | ((a: number, b: number) => Praise)>;

export const BOARDS_ELSEWHERE = {
  way: { name: 'Plusieurs grilles', line: 'De 2 à 32 mots à la fois.' },
  found: (found: number, count: number) =>
    `${counted(found, { one: 'trouvé', other: 'trouvés' })} sur ${count}`,
  solvedOn: (numbers: number[]) =>
    `${numbers.length > 1 ? 'Trouvés aux essais' : 'Trouvé à l’essai'} ${listed(numbers)}.`,
  atOnce: 'Mots à la fois',
  secret: (number: number) => `Mot secret ${number}`,
};
