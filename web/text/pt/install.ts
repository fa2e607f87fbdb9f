export const INSTALL_TEXT = {
  title: 'Instale o Last Word',
  lead: 'Um toque para jogar, tela cheia e os jogos do dia mesmo sem sinal.',
  install: 'Instalar',
  how: 'Ver como',
  installed: 'O Last Word está instalado neste aparelho.',
  nudge: 'Tenha o Last Word a um toque.',
  decline: 'Não oferecer mais a instalação',
  withButton: 'Ocupa cerca de um megabyte, e suas partidas e ajustes vão junto.',
  fromMenu:
    'Procure no menu do navegador “Instalar”, “Adicionar à tela inicial” ou “Adicionar ao Dock”. Se não houver, um favorito resolve.',
  moveHistory: 'Se o app abrir vazio, leve seu histórico',
  steps: {
    copy: {
      title: 'Copie seu histórico',
      text: 'O app começa vazio: ele não vê as partidas que você jogou neste navegador.',
    },
    save: {
      title: 'Salve seu histórico em um arquivo',
      text: 'O app começa vazio, e seu histórico é longo demais para copiar e colar.',
    },
    choose: {
      title: 'Abra o app e escolha o arquivo',
      text: 'Toque em “Traga seu histórico”, acima do tabuleiro, e depois em “Escolher arquivo”. Suas sequências continuam.',
    },
    add: {
      title: 'Adicione à Tela de Início',
      text: 'Toque no botão Compartilhar do navegador, que pode estar no menu, e depois em “Adicionar à Tela de Início”.',
    },
    paste: {
      title: 'Abra o app e cole',
      text: 'Toque em “Traga seu histórico”, acima do tabuleiro, e cole. Suas sequências continuam.',
    },
  },
  gathering: 'Reunindo suas partidas…',
  saveHistory: 'Ir para seu histórico',
  copyHistory: 'Copiar meu histórico',
  safariForgets:
    'O Safari apaga o histórico de um site após uma semana sem visitas. No de um app instalado ele não mexe.',
  keep: {
    warning: 'Este navegador apaga o que você salva aqui após uma semana sem visitas.',
    install: 'Instalar o app',
    save: 'Salvar uma cópia',
  },

  playedBefore: 'Já jogava?',
  bringHistory: 'Traga seu histórico',
};
