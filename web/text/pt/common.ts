import type { PictureName } from '../../../shared/game/pictures.ts';

export const UI_TEXT = {
  noPage: 'Esta página não existe.',
  home: 'Jogar o de hoje',
  close: 'Fechar',
  share: 'Compartilhar',
  copy: 'Copiar',
  copied: 'Copiado',
  copyByHand: 'Não funcionou neste navegador. Selecione o texto e copie à mão.',
  full: (limit: number) => `Você chegou ao limite de ${limit} caracteres.`,
};

export const TROUBLE_TEXT = {
  cannotSave:
    'O Last Word não consegue salvar neste aparelho: o armazenamento está bloqueado ou cheio. Ainda dá para jogar, mas as partidas já salvas podem não aparecer por enquanto.',
  cannotKeep:
    'Suas escolhas só valem até esta página fechar: o armazenamento do navegador está bloqueado ou cheio.',
  notOpenedYet: 'Suas partidas salvas ainda não abriram. Feche as outras abas do Last Word, se houver.',
  notRead:
    'Não é possível abrir suas partidas salvas porque uma parte do app não carregou. Recarregue a página.',
  clockTooEarly:
    'O relógio deste aparelho está errado: mostra uma data anterior ao primeiro jogo do dia. Acerte-o.',
  wrongClock: 'A data deste aparelho é diferente da do servidor, então o Last Word segue a do servidor.',
  puzzleChanged: 'O jogo mudou no servidor, então sua partida recomeça. Nada conta contra você.',
  unreadableGame: 'Uma partida salva está danificada ou é de uma versão mais nova. Ela ficou como estava.',
  unreadableList: 'Uma lista salva está danificada ou é de uma versão mais nova. Ela ficou como estava.',
};

export const HOLDUP_TEXT = {
  slow: 'Aguardando o servidor…',
  hung: 'O servidor está demorando a responder.',
  busy: 'O servidor está com pedidos demais agora.',
  quota: 'O servidor passou do limite de hoje, até a meia-noite UTC.',
  server: 'O servidor está com um problema.',
  app: 'Algo deu errado no app. Recarregar pode ajudar.',
};

export const PICTURE_NAMES: Record<PictureName, string> = {
  gallows: 'Forca',
  flower: 'Flor',
  snowman: 'Boneco de neve',
};
