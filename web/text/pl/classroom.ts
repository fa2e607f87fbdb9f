export const HAND_IN_TEXT = {
  handIn: 'Oddaj',
  how: 'Pokaż ten kod nauczycielowi albo wyślij link.',
  name: 'Twoje imię',
  copy: 'Kopiuj link',
  partial: (count: number, of: number) =>
    `Zawiera ${count} z ${of}. Gdy rozegrasz więcej, możesz oddać ponownie.`,
};
