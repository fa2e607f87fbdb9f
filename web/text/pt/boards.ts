import { counted, listed } from './locale.ts';

type Praise = readonly [title: string, line: string];

const turns = (count: number): string => counted(count, { one: 'tentativa', other: 'tentativas' });
const onBoards = (numbers: number[]): string =>
  `${numbers.length > 1 ? 'nos tabuleiros' : 'no tabuleiro'} ${listed(numbers)}`;

export const BOARDS_TEXT = {
  name: (count: number) => `${count} tabuleiros`,
  daily: 'Quatro do Dia',
  intro: (count: number, budget: number) =>
    `Ache ${count} palavras em ${turns(budget)}. Cada palpite vale para todas.`,
  tally: (found: number, count: number, left: number) =>
    `Achou ${found} de ${count}; ${left === 1 ? 'resta' : 'restam'} ${turns(left)}.`,
  solves: (word: string, number: number) => `${word} resolve o tabuleiro ${number}!`,
  tells: (word: string, count: number) =>
    count
      ? `${word} revela mais em ${counted(count, { one: 'tabuleiro', other: 'tabuleiros' })}:`
      : `${word} não revela nada de novo:`,
  anyLetters: 'Nem toda palavra está no dicionário: vale qualquer letra.',
  outOfReach: 'Não dá mais para vencer.',
  lost: (found: number, count: number) => `Você achou ${found} de ${count} palavras e sua pontuação é 0`,
  boards: 'Tabuleiros',
  overview: 'Visão geral',
  board: (number: number) => `Tabuleiro ${number}`,
  state: (number: number, placed: number, loose: number) =>
    `Tabuleiro ${number}: ${placed} no lugar, ${loose} fora do lugar`,
  solved: (number: number, word: string) => `Tabuleiro ${number}: resolvido, ${word}`,
  detail: (number: number, letters: string[]) => `Tabuleiro ${number}: ${letters.join(', ')}.`,
  blank: 'lacuna',
  loose: (letters: string[]) => `Em outro lugar da palavra: ${listed(letters)}.`,
  unpicked: 'As teclas mostram todos os tabuleiros.',
  allRows: 'Ver tudo',
  key: {
    correct: (numbers: number[]) => `no lugar certo ${onBoards(numbers)}`,
    present: (numbers: number[]) => `em outro lugar ${onBoards(numbers)}`,
    used: 'em pelo menos uma palavra',
  },
  words: 'As palavras, na ordem em que foram achadas',
  foundOn: (turn: number, number: number) => `Tentativa ${turn}, tabuleiro ${number}`,
  missed: (number: number) => `Não achada, tabuleiro ${number}`,
};

export const BOARDS_LESSON = {
  goal: 'Cada tabuleiro esconde uma palavra diferente. Cada palpite é marcado em todos, e um tabuleiro é resolvido quando você acerta a palavra dele.',
  pick: 'Toque em um tabuleiro ou no número dele, ou aperte ← e →, para ver só as marcas dele nas teclas. Toque de novo, ou aperte Esc, para ver todas.',
  overview:
    'A barra sob um número mostra quanto já se sabe daquela palavra. Os tabuleiros resolvidos se recolhem.',
  folded:
    'Com oito tabuleiros ou mais, cada um mantém só seu último palpite e os que revelaram uma letra ou um lugar novo.',
};

export const BOARDS_TOOLS = {
  turns: (budget: number) => `Você tem ${turns(budget)}.`,
  ownGame: 'Cada número de tabuleiros guarda sua própria partida. Um novo tamanho vale para a próxima.',
  hintFor: 'Para o tabuleiro',
  solvedWords: 'Resolvidas',
};

export const BOARDS_PRAISE = {
  won: (count: number, used: number) => ['Gabaritou!', `Você achou as ${count} palavras em ${turns(used)}.`],
  lastTurn: (count: number) => ['Ufa!', `Você completou as ${count} palavras no último palpite.`],
  oneShort: ['Foi por pouco.', 'Faltava só uma palavra.'],
  lost: (found: number, count: number) => [
    'Valeu a tentativa.',
    `Você achou ${found} das ${count} palavras.`,
  ],
} satisfies Record<string, Praise | ((a: number, b: number) => Praise)>;

export const BOARDS_ELSEWHERE = {
  way: { name: 'Vários tabuleiros', line: 'De 2 a 32 palavras de uma vez.' },
  found: (found: number, count: number) => `Achou ${found} de ${count}`,
  solvedOn: (numbers: number[]) =>
    `${numbers.length > 1 ? 'Resolvidas nas tentativas' : 'Resolvida na tentativa'} ${listed(numbers)}.`,
  atOnce: 'Palavras de uma vez',
  secret: (number: number) => `Palavra secreta ${number}`,
};
