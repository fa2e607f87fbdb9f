export const LANGUAGE_TEXT = {
  heading: 'Idioma',
  interface: 'Menus e mensagens',
  words: 'Palavras para adivinhar',
  wordsHelp: 'Para os jogos do dia e os aleatórios. Cada idioma tem suas próprias sequências.',
  offline: 'Idiomas guardados neste aparelho',
  fetching: 'Baixando',
  ready: 'Pronto para jogar offline',
  notYet: 'Ainda não baixado. Haverá nova tentativa.',
  cannotKeep: 'Neste endereço, ou neste navegador, não dá para guardar o jogo para usar sem conexão.',
};
