import type { KindName, Mode } from '../../../shared/game/modes.ts';
import { counted } from './locale.ts';

export const KIND_HEADINGS: Record<KindName, string> = { word: 'Jogos de palavras', hangman: 'Forca' };

export const MODE_LINES: Record<Mode, string> = {
  'guess-the-word': 'Palavras sem fim, de 3 a 12 letras.',
  classic: 'Seis vidas. Com ou sem categoria.',
  pioneers: 'Nomes pioneiros da computação.',
  lives: 'Escolha de 1 a 12 vidas.',
  'six-guesses': 'Descubra a frase de um amigo.',
};

export const PLACES = {
  friends: { name: 'Amigos', line: 'Lance um desafio ou revezem-se.' },
  lists: { name: 'Suas listas', line: 'Jogue com suas próprias palavras.' },
  table: { name: 'Tabela da família', line: 'Compare resultados com seu grupo.' },
  'own-daily': { name: 'Seu próprio jogo do dia', line: 'Um link, e um jogo novo a cada dia.' },
  archive: { name: 'Arquivo', line: 'Os jogos do dia que já passaram.' },
};

export const DAILY_ACTIONS = { fresh: 'Jogar', playing: 'Continuar', won: 'Resultado', lost: 'Resultado' };

export const WON_WITH: Record<KindName, (spent: number) => string> = {
  word: (turns) => `Resolvida em ${counted(turns, { one: 'tentativa', other: 'tentativas' })}`,
  hangman: (misses) =>
    misses ? `Resolvida com ${counted(misses, { one: 'erro', other: 'erros' })}` : 'Resolvida sem erros',
};

export const TODAY_TEXT = {
  dailies: 'Jogos de hoje',
  fresh: 'Pronta para jogar',
  lost: 'Não foi desta vez',
  streak: (days: number) => counted(days, { one: 'dia de sequência', other: 'dias seguidos' }),
  underWay: 'Em andamento',
  more: 'Mais jogos',
};
