export const HAND_IN_TEXT = {
  handIn: 'Abgeben',
  how: 'Zeig diesen Code deiner Lehrkraft oder sende den Link.',
  name: 'Dein Name',
  copy: 'Link kopieren',
  partial: (count: number, of: number) =>
    `Er enthält ${count} von ${of}. Wenn du mehr gespielt hast, kannst du noch einmal abgeben.`,
};
