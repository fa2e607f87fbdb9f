import { GRACE_DAYS } from '../../../shared/history/days.ts';
import { FEWEST_OPENINGS, SMOOTHING } from '../../../shared/history/habits.ts';
import { counted, dayAndMonth, monthAndYear, numeral, shortWeekday } from './locale.ts';

const guesses = (count: number): string => counted(count, { one: 'palpite', other: 'palpites' });
const misses = (count: number): string => counted(count, { one: 'erro', other: 'erros' });
const games = (count: number): string => counted(count, { one: 'partida', other: 'partidas' });
const days = (count: number): string => counted(count, { one: 'dia', other: 'dias' });
const wins = (count: number): string => counted(count, { one: 'vitória', other: 'vitórias' });
const daysInARow = (count: number): string =>
  counted(count, { one: 'dia de sequência', other: 'dias seguidos' });
const winsInARow = (count: number): string =>
  counted(count, { one: 'vitória na sequência', other: 'vitórias seguidas' });

const DAYS_REACHED: Record<number, string> = {
  3: 'É tri!',
  7: 'Uma semana inteira!',
  14: 'Duas semanas inteiras!',
  30: 'Um mês inteiro!',
  365: 'Um ano inteiro!',
};

export const HISTORY_TEXT = {
  daysInARow,
  days: {
    inARow: daysInARow,
    none: (best: number) => (best > 0 ? `Recorde: ${days(best)}` : 'Ainda sem sequência'),
    reached: (count: number) => DAYS_REACHED[count] ?? `${daysInARow(count)}!`,
    toGo: (count: number) => `Próxima meta: ${days(count)}`,
  },
  wins: {
    inARow: winsInARow,
    none: (best: number) => (best > 0 ? `Recorde: ${wins(best)}` : 'Ainda sem sequência'),
    reached: (count: number) => (count === 3 ? 'É tri!' : `${winsInARow(count)}!`),
    toGo: (count: number) => `Próxima meta: ${wins(count)}`,
  },
  startStreak: 'Uma vitória inicia a sequência.',
  chart: { guesses: 'Palpites até vencer', misses: 'Erros antes de vencer' },
  lostBar: (count: number) => `Você perdeu ${games(count)}.`,
  wonBar: {
    guesses: (count: number, spent: number) => `Você venceu ${games(count)} com ${guesses(spent)}.`,
    misses: (count: number, spent: number) => `Você venceu ${games(count)} com ${misses(spent)}.`,
  },
  thisGame: 'Incluindo esta partida.',
  gap: (day: number, lastDate: string, streak: number) =>
    `[Vença o nº ${day}] até ${dayAndMonth(lastDate)} para manter sua sequência de ${days(streak)}.`,
  saveStreak: (day: number) => `Recupere o nº ${day}`,
  nextIn: (hours: number, minutes: number) =>
    hours ? `Outro em ${hours} h ${minutes} min` : `Outro em ${minutes} min`,
  late: `Vitória com mais de ${GRACE_DAYS} dias de atraso, então não conta para sua sequência.`,
  ready: 'O de hoje já saiu',
  random: 'Jogo aleatório',
  grace: `O jogo do dia conta para os dias seguidos se você vencer até ${GRACE_DAYS} dias depois da data dele.`,
  blocked:
    'O armazenamento deste navegador não abre, então as partidas anteriores, se houver, não aparecem. Enquanto ele não abrir, as novas só ficam guardadas até esta página fechar.',
};

export const LOOK_NAMES = {
  won: 'Vitória',
  late: 'Vitória tardia',
  lost: 'Derrota',
  left: 'Em aberto',
  unplayed: 'Não jogado',
};

export const ARCHIVE_TEXT = {
  title: 'Arquivo',
  lead: 'Todos os jogos do dia, desde o primeiro. Escolha uma data para jogar ou ver como foi.',
  month: 'Mês',
  earlier: 'Mês anterior',
  later: 'Mês seguinte',
  monthName: (date: string) => monthAndYear(date),
  weekday: (date: string) => shortWeekday(date).slice(0, 3),
  key: 'Legenda',
};

export const STATISTICS_TEXT = {
  emptyTitle: 'Nada para contar ainda',
  empty: 'Termine uma partida, e suas sequências e palpites aparecem aqui.',
  bringIn: 'Importar um histórico',
  unreadable: (count: number) =>
    `Fora da conta, e sem alteração: ${counted(count, { one: 'partida danificada', other: 'partidas danificadas' })} ou de uma versão mais nova.`,
  game: 'Jogo',
  allGames: 'Todos os jogos',
  length: 'Letras',
  anyLength: 'Todas',
  played: 'Partidas',
  winRate: 'Vitórias',
  winsInARow: 'Vitórias seguidas',
  daysInARow: 'Dias seguidos',
  best: (count: number) => `recorde: ${numeral(count)}`,
  wins,
  bestRun: 'Recorde',
  byGame: 'Por jogo',
  lost: 'Derrota',
  latest: 'última',
  mean: { guesses: 'Média de palpites', misses: 'Média de erros' },
  inAWin: 'por vitória',
  hintsTaken: 'Dicas usadas',
  hintedGames: (count: number, all: number) => `em ${numeral(count)} de ${games(all)}`,
  skill: 'Evolução da habilidade',
  meanSkill: (mean: number, count: number) =>
    count === 1
      ? `Sua habilidade foi ${mean} na única partida com nota.`
      : `Sua habilidade média é ${mean} nas últimas ${count} partidas com nota.`,
  steady: (count: number, after: number) =>
    `Foi ${after} nas últimas ${count} partidas, como nas ${count} anteriores.`,
  rose: (count: number, after: number, before: number) =>
    `Subiu para ${after} nas últimas ${count} partidas, contra ${before} nas ${count} anteriores.`,
  fell: (count: number, after: number, before: number) =>
    `Caiu para ${after} nas últimas ${count} partidas, contra ${before} nas ${count} anteriores.`,
  scores: (scores: number[]) => `Habilidade em cada partida, desde a mais antiga: ${scores.join(', ')}.`,
  trendKey: `Cada ponto é uma partida, e a linha é a média das últimas ${SMOOTHING} a cada momento.`,
  allScored: 'Todas estas partidas têm nota.',
  noneScored:
    'Nenhuma destas partidas tem nota. O técnico dá uma, quando pode, assim que você abre o final da partida.',
  someScored: (scored: number, all: number) =>
    `O técnico deu nota a ${numeral(scored)} destas ${numeral(all)} partidas. Ele avalia as mais antigas, quando pode, assim que você as reabre.`,
  openers: 'Melhores aberturas',
  opener: 'Primeira palavra',
  won: 'Vitórias',
  meanGuesses: 'Média de palpites',
  openersHelp: `Das palavras com que você começou pelo menos ${FEWEST_OPENINGS} vezes, estas venceram com mais frequência e, no desempate, mais rápido.`,
  noOpeners: `Comece ${FEWEST_OPENINGS} partidas com a mesma palavra para ver como ela se sai.`,
  hints: (count: number) => counted(count, { one: 'dica', other: 'dicas' }),
  past: 'Partidas anteriores',
  unfinished: 'Em aberto',
  wonWith: {
    guesses: (spent: number) => `Vitória, ${guesses(spent)}`,
    misses: (spent: number) => `Vitória, ${misses(spent)}`,
  },
  carryOn: 'Continuar',
  notCounted: (name: string) => `${name}, partida repetida, não conta`,
  setAside: (name: string) => `${name}, terminou em outra partida`,
  newer: 'Mais recentes',
  older: 'Mais antigas',
  page: 'Página',
  of: (pages: number) => `de ${numeral(pages)}`,
  showing: (first: number, last: number, all: number) => `Partidas ${first} a ${last} de ${all}`,
  backup: 'Exportar ou importar seu histórico',
};
