export const LAYOUT_TITLES = {
  usual: 'O do idioma',
  qwerty: 'QWERTY',
  azerty: 'AZERTY',
  qwertz: 'QWERTZ',
  dvorak: 'Dvorak',
  abc: 'De A a Z',
};

export const SETTINGS_TEXT = {
  look: 'Aparência',
  theme: 'Tema',
  picture: 'Desenho da Forca',
  highContrast: { label: 'Alto contraste', help: 'Preto, branco e linhas mais fortes.' },
  keyboard: 'Teclado',
  layout: 'Layout',
  largeKeys: { label: 'Teclas grandes' },
  enterOnRight: { label: 'Enter à direita', help: 'Troca Enter e Apagar de lugar.' },
  play: 'Jogo',
  warnings: { label: 'Avisos gentis', help: 'Avisa quando a palavra digitada contraria as pistas.' },
  sound: { label: 'Som' },
  vibration: { label: 'Vibração', help: 'Nos aparelhos que têm.' },
  device: 'Este aparelho',
  keepPuzzles: {
    label: 'Guardar jogos neste aparelho',
    help: 'Os jogos do dia são baixados assim que saem, e cada palpite é conferido aqui. Os guardados não precisam de sinal.',
  },
  keptUpTo: (date: string) => `Este aparelho tem todos os jogos do dia até ${date}.`,
  noneKept: 'Nenhum jogo do dia guardado ainda.',
  fetching: 'Baixando os jogos do dia…',
  offline: 'É preciso conexão para baixar mais.',
  noRoom: 'O armazenamento do navegador está bloqueado ou cheio.',
  retrying: 'O Last Word vai tentar de novo sozinho.',
  about: 'Sobre',
  promise: 'O Last Word não tem contas, anúncios nem rastreadores. Suas partidas ficam neste aparelho.',
  notices: 'Listas de palavras e suas licenças',
};

export const THEME_NAMES = { auto: 'Auto', light: 'Claro', dark: 'Escuro' };
