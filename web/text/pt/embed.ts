export const EMBED_TEXT = {
  copy: 'Copiar código de incorporação',
  copied: 'Copiado. Cole no HTML do seu site, onde o jogo deve aparecer.',
  code: 'Código de incorporação',
  open: 'Abrir no Last Word',
  newTab: 'Abre em uma nova aba',
  clickToType: 'Clique para digitar',
  notSaved: 'Não é salvo aqui',
  notHere: 'Esta página não pode ser exibida dentro de outro site.',
  cutOff: 'Este site não deixa o jogo se conectar ao servidor.',
};
