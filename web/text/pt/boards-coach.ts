import { counted, numeral } from './locale.ts';

const words = (count: number): string => counted(count, { one: 'palavra', other: 'palavras' });

export const BOARDS_REMARKS = {
  sure: () => 'Uma palavra garantida é sempre uma boa jogada.',
  seemedSure: () => 'Um bom palpite, mas o segredo era uma palavra que o técnico não tem.',
  yoursOnlyWord: (yours: string, board: number) =>
    `Seu palpite ${yours} era a única palavra que restava para o tabuleiro ${board} na lista do técnico.`,
  yoursCouldSolve: (yours: string, count: number, board: number) =>
    `Seu palpite ${yours} era uma das ${words(count)} que restavam para o tabuleiro ${board}.`,
  yoursLeaves: (yours: string, left: number) =>
    `Em média, seu palpite ${yours} deixa ${words(left)} no total.`,

  onlyWord: (coach: string, board: number) =>
    `${coach} era a única palavra que restava para o tabuleiro ${board} na lista dele.`,
  couldSolve: (coach: string, count: number, board: number, yours: string) =>
    `${coach} era uma das ${words(count)} que restavam para o tabuleiro ${board}, e seu palpite ${yours} não estava entre as de nenhum tabuleiro.`,
  likelier: (coach: string, yours: string) =>
    `${coach} tinha mais chance de resolver um tabuleiro do que seu palpite ${yours}.`,
  safer: (coach: string, yours: string) =>
    `Ele achou mais jeitos de vencer com ${coach} do que com seu palpite ${yours}.`,
  leaves: (coach: string, its: number, yours: string, mine: number) =>
    `Em média, ${coach} deixa ${words(its)} no total, e seu palpite ${yours} deixa ${numeral(mine)}.`,
  sooner: (coach: string, yours: string) =>
    `Pelas contas dele, perdem-se menos palpites com ${coach} do que com seu palpite ${yours}.`,

  stumped: () =>
    'Uma das palavras que faltam não está na lista do técnico, então este palpite fica sem nota.',
  offList: () => 'Batia com um tabuleiro, mas não está entre as palavras do técnico, então fica sem nota.',
};

export const BOARDS_COACH_TEXT = {
  won: (boards: number, guesses: number) => `Você resolveu os ${boards} tabuleiros em ${guesses} palpites.`,
  lost: (solved: number, boards: number) => `Você resolveu ${solved} de ${boards} tabuleiros.`,
  solvedOf: (solved: number, boards: number) => `Resolveu ${solved} de ${boards}`,
  unknownSecrets:
    'Nem todos os segredos estão na lista do técnico. As contagens e notas dele só consideram as palavras que ele conhece.',
  fairPlay: 'O técnico jogou com os mesmos segredos e as mesmas regras, sem dicas e sem espiar.',
  chart: 'Palavras ainda possíveis, em todos os tabuleiros',
  board: (board: number) => `Tabuleiro ${board}`,
  solved: (board: number) => `Resolveu o tabuleiro ${board}`,
  outOfReach:
    'Daqui em diante já não dava para vencer, então cada palpite é avaliado só pelo quanto ajuda a resolver tabuleiros.',
  byBoard: 'Tabuleiro por tabuleiro',
  narrowed: (before: number, after: number) => `${words(before)}, depois ${numeral(after)}`,
  noneFitted: 'Nenhuma palavra da lista do técnico servia',
  solvedOffList: 'Resolvido com uma palavra que o técnico não tem',
  solvedFrom: (before: number) => `${words(before)}, depois resolvido`,
};
