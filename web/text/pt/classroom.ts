export const HAND_IN_TEXT = {
  handIn: 'Entregar',
  how: 'Mostre este código a quem dá a aula ou envie o link.',
  name: 'Seu nome',
  copy: 'Copiar link',
  partial: (count: number, of: number) =>
    `Ele contém ${count} de ${of}. Você pode entregar de novo depois de jogar mais.`,
};
