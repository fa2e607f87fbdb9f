import { counted, listed } from './locale.ts';

export const SHARE_TEXT = {
  share: 'Compartilhar',
  sealing: 'Criando um link para esta mesma palavra…',
  offline: 'Um link para esta mesma palavra precisa de conexão.',
  otherWord: 'Este abre uma partida com outra palavra.',
  title: 'Compartilhe o resultado',
  addScores: 'Incluir habilidade e sorte',
  form: 'Escrever com',
  forms: { symbols: 'Símbolos', words: 'Palavras' },
  formHelp: 'Nenhum dos dois entrega a resposta. Palavras são melhores para quem usa leitor de tela.',
  name: 'Seu nome, para a tabela da família',
  nameHelp: 'Com um nome, o link leva seus resultados para os outros compararem com os deles.',
  sign: 'Pôr meu nome e resultados no link',
  signDaily: 'Os deste dia e da semana anterior. Seus palpites aparecem para quem já terminou.',
  signChallenge: 'Seus palpites aparecem para quem o criou ou já terminou.',
  notSigned:
    'Este é o link simples: o armazenamento está bloqueado ou cheio, ou uma parte do app não carregou.',
  play: 'Jogue:',
  myResult: 'Meu resultado:',
};

export const RESULT_TEXT = {
  wonIn: (turns: number, budget: number) =>
    `Vitória em ${turns} de ${counted(budget, { one: 'tentativa', other: 'tentativas' })}`,
  wonWithLives: (count: number) => `Vitória com ${counted(count, { one: 'vida', other: 'vidas' })} de sobra`,
  wonWithGuesses: (count: number) =>
    `Vitória com ${counted(count, { one: 'palpite', other: 'palpites' })} de sobra`,
  lost: 'Derrota',
  gaveUp: 'Desistência',
  hints: (count: number) => counted(count, { one: 'dica', other: 'dicas' }),
  skill: (score: number) => `Habilidade ${score}`,
  luck: (score: number) => `Sorte ${score}`,
  turn: (number: number, marks: string) => `Tentativa ${number}: ${marks}.`,
  correct: (positions: number[]) =>
    `${positions.length > 1 ? 'letras' : 'letra'} ${listed(positions)} no lugar`,
  present: (positions: number[]) =>
    `${positions.length > 1 ? 'letras' : 'letra'} ${listed(positions)} fora do lugar`,
  allInPlace: 'todas no lugar',
  nothing: 'nada',
  guesses: (replies: string[]) => `Palpites: ${replies.join(', ')}.`,
  hit: 'acerto',
  miss: 'erro',
};
