import { counted, listed, numeral } from './locale.ts';

export const FAMILY_TEXT = {
  title: 'Tabela da família',
  howToBegin:
    'Termine um jogo do dia, toque em Compartilhar e diga seu nome. Quando os outros fizerem o mesmo, abra os links deles ou cole a conversa abaixo.',
  blocked: 'Não dá para ler a tabela porque o armazenamento deste navegador está bloqueado.',
  you: 'Você',
  me: 'Eu',
  nameless: 'Alguém',
  dailies: 'Jogos do dia',
  span: 'Período',
  spans: { week: 'Semana', month: 'Mês' },
  earlier: 'Anterior',
  later: 'Seguinte',
  player: 'Jogador',
  columns: { wins: 'Vitórias', streak: 'Série', points: 'Pontos' },
  scoring:
    'Vencer vale 1 ponto, mais 1 por tentativa ou vida que sobrar, e cada dica gasta uma dessas sobras.',
  points: (count: number) => counted(count, { one: 'ponto', other: 'pontos' }),
  wins: (count: number) => counted(count, { one: 'vitória', other: 'vitórias' }),
  share: 'Compartilhar a tabela',
  dayByDay: 'Dia a dia',
  headToHead: 'Confronto direto',
  headToHeadHelp: 'Dias à frente e dias atrás, quando os dois jogaram.',
  noDuels: 'Nenhum dia em comum com ninguém neste período.',
  duel: (ahead: number, level: number, behind: number) =>
    `Dias à frente: ${ahead}. Empates: ${level}. Atrás: ${behind}.`,
  compareWith: (names: string[]) => `Comparar com ${listed(names)}`,
  compareMany: (count: number) => `Comparar com ${count} pessoas`,
  sideBySide: 'Lado a lado',
  more: 'Ver mais',
  play: 'Jogar este jogo',
  finishFirst: 'Termine este jogo para ver os palpites.',
  nobodyYet: 'Ainda não há resultados de mais ninguém.',
  noGuesses: 'Estes palpites não couberam no link.',
  notOpened: 'Estes palpites não combinam com a resposta deste jogo.',
  add: 'Incluir na tabela',
  added: 'Agora está na sua tabela.',
  firstStands: 'Este link diz outra coisa, mas vale o primeiro resultado.',
  wasRemoved: 'Não foi guardado porque você removeu essa pessoa.',
  notKept: 'Não foi guardado: o armazenamento está bloqueado ou cheio.',
  future:
    'Esse resultado é de um dia que ainda não começou, então nada foi adicionado. Confira a data deste aparelho.',
  otherDaily: 'O jogo do dia de alguém',
  lacksDaily:
    'Falta neste aparelho um jogo do dia ao qual estes resultados pertencem. Peça o link dele a quem enviou e abra-o uma vez. Os resultados ficam guardados.',
  lacksChallenge:
    'Falta esse desafio neste aparelho. Abra o link dele para jogar, e os palpites aparecem quando você terminar.',
  challenges: 'Desafios',
  challenge: 'Um desafio',
  challengeFrom: (name: string) => `Um desafio de ${name}`,
  yourChallenge: 'Seu desafio',
};

export const CHAT_TEXT = {
  title: 'Cole a conversa',
  help: 'Copie uma mensagem ou a conversa inteira. Os resultados são extraídos neste aparelho, e o resto não é guardado.',
  here: 'Cole aqui',
  file: 'Abrir conversa em arquivo de texto',
  reading: 'Lendo…',
  tooLong: 'Isso passa de 10 MB, então nada foi adicionado. Cole em partes.',
  failed:
    'Nenhum resultado foi adicionado: o texto não pôde ser lido, ou o armazenamento está bloqueado ou cheio.',
  none: 'Não há nenhum resultado aí. Um link só leva um se quem enviou disse o nome.',
  found: (links: number, news: number) =>
    `Links encontrados: ${numeral(links)}. Novos resultados dos outros: ${numeral(news)}.`,
  removed: (count: number) => `Links ignorados porque você removeu quem os enviou: ${numeral(count)}.`,
  handIns: (count: number) =>
    `Entregas de uma rodada, ignoradas porque ficam com os resultados de uma turma: ${numeral(count)}.`,
  toClass: 'Ir para lá',
  refused: {
    'cut-short': (count: number) => `Links ignorados por estarem incompletos: ${numeral(count)}.`,
    altered: (count: number) => `Links ignorados por estarem alterados ou danificados: ${numeral(count)}.`,
    oversized: (count: number) =>
      `Links ignorados por serem longos demais para um resultado: ${numeral(count)}.`,
    newer: (count: number) => `Links ignorados porque exigem um Last Word mais novo: ${numeral(count)}.`,
    future: (count: number) => `Links ignorados porque o dia deles não começou: ${numeral(count)}.`,
  },
};

export const PEOPLE_TEXT = {
  title: 'Pessoas',
  guests: 'Esperando sua decisão',
  guestsHelp:
    'Os resultados chegaram, mas não estão na sua tabela. Se for alguém conhecido com celular novo, edite para juntar.',
  add: 'Incluir',
  addAll: (count: number) => `Incluir estas ${count} pessoas`,
  edit: 'Editar',
  hidden: 'não aparece',
  name: 'Nome',
  nameHelp: 'Aparece na sua tabela, inclusive quando você a compartilha.',
  myNameHelp:
    'Vai nos links que você compartilha, com seus resultados. Dá para desligar isso ao compartilhar.',
  saveName: 'Salvar nome',
  hide: 'Ocultar',
  hideHelp: 'Os resultados continuam guardados.',
  sameAs: 'É a mesma pessoa que',
  nobody: 'Ninguém',
  merge: 'Juntar',
  mergeHelp: 'Para um celular novo ou outro navegador. Dá para desfazer.',
  separate: (name: string) => `Separar de ${name}`,
  remove: 'Remover…',
  removeHelp:
    'Os resultados dessa pessoa serão apagados. O nome dela continua neste aparelho e nas suas exportações, marcado como removido, e os links dela serão ignorados nas conversas que você colar. Para incluí-la de novo, abra um link dela.',
  yesRemove: 'Sim, remover',
  keep: 'Manter',
};
