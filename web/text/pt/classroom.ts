import { counted } from './locale.ts';

export const HAND_IN_TEXT = {
  handIn: 'Entregar',
  how: 'Mostre este código a quem dá a aula ou envie o link.',
  name: 'Seu nome',
  here: 'Entregar neste aparelho',
  copy: 'Copiar link',
  partial: (count: number, of: number) =>
    `Ele contém ${count} de ${of}. Você pode entregar de novo depois de jogar mais.`,
};

export const CLASS_TEXT = {
  title: 'Resultados da turma',
  handedIn: (count: number) => counted(count, { one: 'entrega', other: 'entregas' }),
  empty:
    'Cada estudante toca em “Entregar” no resumo da rodada. Escaneie o código que aparece, ou abra ou cole o link.',
  roundLink: 'Link da rodada',
  noRound: 'Esta rodada não foi criada neste aparelho, então os resultados não estão aqui.',
  bringRounds: 'Trazer minhas rodadas',
  cannotRead: 'Não dá para guardar resultados aqui: o armazenamento do navegador está bloqueado.',
  cannotSave: 'Não foi salvo: o armazenamento deste aparelho está bloqueado ou cheio.',

  scan: 'Escanear códigos',
  paste: 'Cole os links',
  add: 'Adicionar',
  noHandIn: 'Não há nenhuma entrega nesse texto.',
  notHandIn: 'Esse código não é uma entrega.',
  noName: 'Sem nome',
  counted: {
    added: (name: string, text: string) => `Entrega de ${name} adicionada. ${text}`,
    updated: (name: string, text: string) => `Entrega de ${name} atualizada. ${text}`,
    known: (name: string, text: string) => `A entrega de ${name} já estava aqui. ${text}`,
  },
  sums: {
    added: (count: number) => `Entregas adicionadas: ${count}.`,
    updated: (count: number) => `Entregas atualizadas: ${count}.`,
    known: (count: number) => counted(count, { one: 'já estava aqui.', other: 'já estavam aqui.' }),
    strays: (count: number) => `${count} links são de outras rodadas ou jogos, e não foram adicionados.`,
  },
  refused: {
    'other-round': (name: string) => `A entrega de ${name} é de outra rodada, então não foi adicionada.`,
    'not-round': (name: string) =>
      `O resultado de ${name} é de um jogo do dia ou de um desafio, então não foi adicionado.`,
    misfit: (name: string) =>
      `A entrega de ${name} não combina com os jogos desta rodada, então não foi adicionada.`,
  },
  unread: {
    'cut-short': (count: number) => `Links incompletos, não adicionados: ${count}. Peça o link inteiro.`,
    altered: (count: number) => `Links alterados ou danificados, não adicionados: ${count}.`,
    oversized: (count: number) => `Links longos demais, não adicionados: ${count}.`,
    newer: (count: number) => `Links de um Last Word mais novo: ${count}. Atualize este e tente de novo.`,
  },

  camera: {
    starting: 'Ligando a câmera…',
    looking: 'Segure cada código perto da câmera, sem mexer.',
    insecure: 'O navegador só permite a câmera em um endereço https://.',
    refused: 'A câmera foi recusada. Permita-a para este site nas configurações do navegador.',
    missing: 'Nenhuma câmera foi encontrada neste aparelho.',
    busy: 'A câmera não mostra imagem. Outro app pode estar usando-a.',
    'no-reader':
      'O leitor de códigos não carregou. Ele precisa de conexão na primeira vez e, no Safari, da versão 16 ou mais nova.',
  },
  pasteInstead: 'A turma também pode enviar os links, para você abrir ou colar.',
  tryAgain: 'Tentar de novo',
  done: 'Pronto',

  showWords: 'Mostrar as palavras',
  playedHere: 'Esta rodada também é jogada neste aparelho, então elas começam ocultas.',
  word: (number: number) => `Palavra ${number}`,
  pupil: 'Estudante',
  solved: 'Acertos',
  played: 'Jogados',
  result: 'Resultado',
  hints: 'Dicas',
  outcomes: { won: 'Acertou', lost: 'Errou', 'gave-up': 'Desistiu' },
  notPlayed: 'Não entregue',
  spent: {
    guesses: (count: number) => counted(count, { one: 'palpite', other: 'palpites' }),
    misses: (count: number) => counted(count, { one: 'erro', other: 'erros' }),
  },
  hinted: (count: number) => counted(count, { one: 'dica', other: 'dicas' }),
  tap: 'Toque em uma marca, um nome ou uma palavra para ver os palpites.',
  miss: 'erro',
  hintsTaken: (text: string) => `Dicas: ${text}`,
  definition: 'A definição.',
  noMoves: 'Estes palpites não couberam no link.',
  movesMisfit: 'Os palpites enviados não dão este resultado.',

  name: 'Nome',
  rename: 'Renomear',
  remove: 'Remover',
  removeHelp: 'Remover estes resultados deste aparelho? Uma nova entrega os traz de volta.',
  save: 'Salvar',
  cancel: 'Cancelar',

  hardest: 'As palavras mais difíceis',
  missedBy: (count: number, of: number) => `sem acerto: ${count} de ${of}`,
  hintedBy: (count: number, of: number) => `com dica: ${count} de ${of}`,
  onAverage: {
    guesses: (text: string) => `média de palpites: ${text}`,
    misses: (text: string) => `média de erros: ${text}`,
  },
  again: 'Criar uma rodada com elas',
  print: 'Imprimir',
  saveCsv: 'Salvar como CSV',

  seeClass: 'Ver os resultados da turma',
  handInOf: (name: string) => `Entrega: ${name}`,
  elsewhere: 'A rodada não foi criada neste navegador, então nada foi adicionado aqui.',
  ifPupil: 'Você é estudante? Envie este link a quem dá a aula.',
  ifTeacher:
    'Você dá a aula? Cole o link nos resultados da rodada, no aparelho ou no app instalado em que a criou. Ou exporte seu histórico lá, importe aqui e abra o link de novo.',
};
