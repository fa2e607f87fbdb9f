import type { LanguageCode } from '../../../shared/game/language.ts';
import type { Mark } from '../../../shared/game/marks.ts';
import type { Difficulty, KindName } from '../../../shared/game/modes.ts';

export const MODE_NAMES = {
  'guess-the-word': 'Adivinhe a Palavra',
  classic: 'Clássico',
  pioneers: 'Pioneiros',
  lives: 'Vidas',
  'six-guesses': 'Seis Palpites',
};

export const LANGUAGE: LanguageCode = 'pt';

const turns = (count: number): string => `${count} tentativa${count === 1 ? '' : 's'}`;

export const APP_TEXT = {
  name: 'Last Word',
  today: 'Hoje',
  statistics: 'Estatísticas',
  settings: 'Ajustes',
  broken: 'Algo deu errado nesta parte.',
  notLoaded: 'Esta parte não carregou.',
  notLoadedOffline: 'Esta parte precisa de conexão na primeira vez.',
  reload: 'Tentar de novo',
};

export const DAILY_NAMES: Record<KindName, string> = { word: 'Palavra do Dia', hangman: 'Forca do Dia' };

export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  normal: 'Normal',
  hard: 'Difícil',
  strict: 'Rigorosa',
};

export const LEVEL_NAMES = { easy: 'Fácil', medium: 'Média', tough: 'Cabeluda' };

export const KIND_NAMES: Record<KindName, string> = { word: 'Adivinhe a Palavra', hangman: 'Forca' };

export const PLAY_TEXT = {
  howToPlayEvil: 'A palavra muda para fugir de você. Feche o cerco.',
  anyLetters: 'Esta palavra não está no dicionário: vale qualquer letra.',
  key: { correct: 'lugar certo', present: 'outro lugar', absent: 'não tem' },
  number: (number: number) => `Nº ${number}`,
  letters: (length: number) => `${length} letras`,
  anyWord: 'Qualquer palavra',
  evil: 'Malvado',
  options: 'Opções',
  howToPlay: 'Regras',
  hint: 'Dica',
  recap: 'Resumo',
  giveUp: 'Desistir',
  board: 'Tabuleiro',
  keyboard: 'Teclado',
  enter: 'Enter',
  backspace: 'Apagar',
  blank: 'Lacuna',
  count: (count: number) =>
    count === 1 ? 'Ainda cabe 1 palavra.' : `Ainda cabem ${count.toLocaleString('pt-BR')} palavras.`,
  noneFit: 'Nenhuma palavra das nossas listas cabe.',
  letterAt: (letter: string, position: number) => `A ${position}ª letra é ${letter}.`,
  lowered: { normal: 'A dificuldade agora é normal.', hard: 'A dificuldade agora é difícil.' },
  date: (date: string) => new Date(date).toLocaleDateString('pt-BR', { timeZone: 'UTC' }),
  foreignKey: (letter: string) => `“${letter}” não é uma letra deste jogo. Mude o idioma do teclado.`,
};

export const MARK_NAMES: Record<Mark, string> = {
  correct: 'no lugar certo',
  present: 'em outro lugar',
  absent: 'não está na palavra',
};

export const WORD_TEXT = {
  howToPlay: (length: number, count: number) => `Adivinhe a palavra de ${length} letras em ${turns(count)}.`,
  left: (count: number) => `Resta${count === 1 ? '' : 'm'} ${turns(count)}`,
  empty: 'vazia',
  repeats: (letter: string) =>
    `O ${letter} tem duas marcas diferentes: cada ${letter} da resposta marca só um dos seus.`,
  fillBlanks: 'Preencha as lacunas primeiro.',
  waiting: 'Seu palpite anterior ainda aguarda as marcas.',
  won: 'Parabéns, você venceu! Sua pontuação é 1',
  lost: (answer: string) => `A palavra era ${answer} e sua pontuação é 0`,
};
