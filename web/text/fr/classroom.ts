export const HAND_IN_TEXT = {
  handIn: 'Rendre',
  how: 'Montrez ce code à votre professeur, ou envoyez le lien.',
  name: 'Votre nom',
  copy: 'Copier le lien',
  partial: (count: number, of: number) =>
    `Il en contient ${count} sur ${of}. Vous pourrez rendre la suite plus tard.`,
};
