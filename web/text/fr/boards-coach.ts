import { counted, numeral } from './locale.ts';

const words = (count: number): string => counted(count, { one: 'mot', other: 'mots' });
const grids = (count: number): string => counted(count, { one: 'grille', other: 'grilles' });

export const BOARDS_REMARKS = {
  sure: () => 'Un mot sûr est toujours un bon coup.',
  seemedSure: () => 'Un bon essai, mais le secret était un mot que le coach n’a pas.',
  yoursOnlyWord: (yours: string, board: number) =>
    `Votre ${yours} était le seul mot restant pour la grille ${board} sur la liste du coach.`,
  yoursCouldSolve: (yours: string, count: number, board: number) =>
    `Votre ${yours} était l’un des ${words(count)} restants pour la grille ${board}.`,
  yoursLeaves: (yours: string, left: number) => `En moyenne, votre ${yours} laisse ${words(left)} en tout.`,

  onlyWord: (coach: string, board: number) =>
    `${coach} était le seul mot restant pour la grille ${board} sur sa liste.`,
  couldSolve: (coach: string, count: number, board: number, yours: string) =>
    `Son ${coach} était l’un des ${words(count)} restants pour la grille ${board}, et votre ${yours} n’était parmi ceux d’aucune grille.`,
  likelier: (coach: string, yours: string) =>
    `Son ${coach} avait plus de chances de résoudre une grille que votre ${yours}.`,
  safer: (coach: string, yours: string) =>
    `Il a trouvé plus de façons de gagner avec son ${coach} qu’avec votre ${yours}.`,
  leaves: (coach: string, its: number, yours: string, mine: number) =>
    `En moyenne, son ${coach} laisse ${words(its)} en tout, et votre ${yours} en laisse ${numeral(mine)}.`,
  sooner: (coach: string, yours: string) =>
    `D’après ses calculs, on perd moins d’essais avec son ${coach} qu’avec votre ${yours}.`,

  stumped: () => 'L’un des mots à trouver n’est pas sur la liste du coach, donc cet essai n’est pas noté.',
  offList: () =>
    'Cet essai convenait à une grille, mais ne fait pas partie des mots du coach, donc il n’est pas noté.',
};

export const BOARDS_COACH_TEXT = {
  won: (boards: number, guesses: number) => `Vous avez résolu les ${boards} grilles en ${guesses} essais.`,
  lost: (solved: number, boards: number) => `Vous avez résolu ${grids(solved)} sur ${boards}.`,
  solvedOf: (solved: number, boards: number) => `${grids(solved)} sur ${boards}`,
  unknownSecrets:
    'Les secrets ne sont pas tous sur la liste du coach. Ses décomptes et ses notes ne portent que sur les mots qu’il connaît.',
  fairPlay: 'Le coach a joué avec les mêmes secrets et les mêmes règles, sans indice et sans tricher.',
  chart: 'Mots encore possibles, sur toutes les grilles',
  board: (board: number) => `Grille ${board}`,
  solved: (board: number) => `Grille ${board} résolue`,
  outOfReach:
    'À partir d’ici, la victoire était hors de portée. Chaque essai n’est jugé que sur son aide à résoudre des grilles.',
  byBoard: 'Grille par grille',
  narrowed: (before: number, after: number) => `${words(before)}, puis ${numeral(after)}`,
  noneFitted: 'Aucun mot de la liste du coach ne convenait',
  solvedOffList: 'Résolue avec un mot que le coach n’a pas',
  solvedFrom: (before: number) => `${words(before)}, puis résolue`,
};
