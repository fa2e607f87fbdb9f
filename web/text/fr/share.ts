import { counted, listed } from './locale.ts';

export const SHARE_TEXT = {
  share: 'Partager',
  sealing: 'Création d’un lien vers ce même mot…',
  offline: 'Il faut une connexion pour un lien vers ce même mot.',
  otherWord: 'Celui-ci ouvre une partie avec un autre mot.',
  title: 'Partagez votre résultat',
  addScores: 'Ajouter habileté et chance',
  form: 'L’écrire en',
  forms: { symbols: 'Symboles', words: 'Mots' },
  formHelp: 'Aucun des deux ne dévoile la réponse. Les mots conviennent mieux aux lecteurs d’écran.',
  name: 'Votre nom, pour le classement familial',
  nameHelp: 'Avec un nom, le lien contient vos résultats, pour que les autres y comparent les leurs.',
  sign: 'Mettre mon nom et mes résultats dans le lien',
  signDaily: 'Ceux de ce jour et de la semaine d’avant. Vos essais s’affichent pour qui a terminé.',
  signChallenge: 'Vos essais s’affichent pour qui l’a créé ou terminé.',
  notSigned:
    'Ce lien est le lien simple : le stockage est bloqué ou plein, ou une partie de l’appli ne s’est pas chargée.',
  play: 'Pour jouer :',
  myResult: 'Mon résultat :',
};

export const RESULT_TEXT = {
  wonIn: (turns: number, budget: number) =>
    `Gagné en ${counted(turns, { one: 'essai', other: 'essais' })} sur ${budget}`,
  wonWithLives: (count: number) =>
    `Gagné avec ${counted(count, { one: 'vie restante', other: 'vies restantes' })}`,
  wonWithGuesses: (count: number) =>
    `Gagné avec ${counted(count, { one: 'essai restant', other: 'essais restants' })}`,
  lost: 'Perdu',
  gaveUp: 'Abandon',
  hints: (count: number) => counted(count, { one: 'indice', other: 'indices' }),
  skill: (score: number) => `Habileté ${score}`,
  luck: (score: number) => `Chance ${score}`,
  turn: (number: number, marks: string) => `Essai ${number} : ${marks}.`,
  correct: (positions: number[]) =>
    `${positions.length > 1 ? 'lettres' : 'lettre'} ${listed(positions)} en place`,
  present: (positions: number[]) =>
    `${positions.length > 1 ? 'lettres' : 'lettre'} ${listed(positions)} ailleurs`,
  allInPlace: 'toutes en place',
  nothing: 'rien',
  guesses: (replies: string[]) => `Essais : ${replies.join(', ')}.`,
  hit: 'juste',
  miss: 'faux',
};
