import { counted, numeral, percent } from './locale.ts';

const words = (count: number): string => counted(count, { one: 'palavra', other: 'palavras' });
const guesses = (count: number): string => counted(count, { one: 'palpite', other: 'palpites' });
const misses = (count: number): string =>
  count === 0 ? 'sem erros' : `com ${counted(count, { one: 'erro', other: 'erros' })}`;

export const SKILL_NAMES = { masterly: 'De mestre', sharp: 'Afiada', steady: 'Firme', adventurous: 'Ousada' };

export const LUCK_NAMES = {
  charmed: 'Sorte grande',
  lucky: 'Alguma sorte',
  average: 'Na média',
  unlucky: 'Algum azar',
  against: 'Muito azar',
};

export const REMARKS = {
  same: () => 'Exatamente o que o técnico teria jogado.',
  asGood: (coach: string) => `Ótima escolha: pelo menos tão boa quanto ${coach}, a do técnico.`,
  fine: (coach: string) => `Boa escolha, mas o técnico teria jogado ${coach}.`,
  fair: (coach: string) => `Nada mal, mas o técnico teria jogado ${coach}.`,
  poor: (coach: string) => `Aqui o técnico teria jogado ${coach}.`,
  yoursOnlyWord: (yours: string) =>
    `Seu palpite ${yours} era a única palavra que restava na lista do técnico.`,
  yoursInOnlyWord: (yours: string) =>
    `Seu palpite ${yours} está na única palavra que restava na lista do técnico.`,
  yoursCouldWin: (yours: string, count: number) =>
    `Seu palpite ${yours} tinha 1 chance em ${numeral(count)} de ser a resposta.`,
  yoursSettles: (yours: string) =>
    `Sejam quais forem as marcas, seu palpite ${yours} deixa clara a resposta.`,
  yoursLeaves: (yours: string, left: number) => `Em média, seu palpite ${yours} deixa ${words(left)}.`,
  yoursLikely: (yours: string, chance: number) =>
    `A chance de acertar com seu palpite ${yours} era de ${percent(chance)}.`,
  yoursWins: (yours: string, chance: number) =>
    `A melhor estratégia que o técnico achou vence ${percent(chance)} das vezes com seu palpite ${yours}.`,
  yoursKeeps: (yours: string, left: number) => `Seu palpite ${yours} deixa ${words(left)} para o rival.`,
  yoursMisses: (yours: string, count: number) =>
    `Começando pelo seu palpite ${yours}, dá para vencer o rival ${misses(count)} daqui em diante.`,
  onlyWord: (coach: string) => `${coach} era a única palavra que restava na lista dele.`,
  inOnlyWord: (coach: string) => `${coach} está na única palavra que restava na lista dele.`,
  couldWin: (coach: string, count: number, yours: string) =>
    `${coach} tinha 1 chance em ${numeral(count)} de ser a resposta, e seu palpite ${yours} não estava entre as palavras restantes.`,
  safer: (coach: string, its: number, yours: string, mine: number) =>
    `A melhor estratégia que ele achou vence ${percent(its)} das vezes com ${coach}, e ${percent(mine)} com seu palpite ${yours}.`,
  shadeSafer: (coach: string, yours: string) =>
    `Ele achou alguns jeitos a mais de vencer com ${coach} do que com seu palpite ${yours}.`,
  likelier: (coach: string, its: number, yours: string, mine: number) =>
    `A chance de acertar era de ${percent(its)} com ${coach}, e de ${percent(mine)} com seu palpite ${yours}.`,
  shadeLikelier: (coach: string, yours: string) =>
    `A chance de acertar era um pouquinho maior com ${coach} do que com seu palpite ${yours}.`,
  settles: (coach: string, yours: string, most: number) =>
    `Sejam quais forem as marcas, ${coach} deixa clara a resposta, enquanto seu palpite ${yours} poderia deixar ${words(most)}.`,
  leaves: (coach: string, its: number, yours: string, mine: number) =>
    `Em média, ${coach} deixa ${words(its)}, e seu palpite ${yours} deixa ${words(mine)}.`,
  tellsMore: (coach: string, yours: string) =>
    `Em média, as marcas revelam mais com ${coach} do que com seu palpite ${yours}.`,
  beats: (coach: string, yours: string) =>
    `Ele achou um jeito de vencer o rival com ${coach}, e nenhum com seu palpite ${yours}.`,
  keeps: (coach: string, its: number, yours: string, mine: number) =>
    `${coach} deixa ${words(its)} para o rival, e seu palpite ${yours} deixa ${words(mine)}.`,
  misses: (coach: string, its: number, yours: string, mine: number) =>
    `Ele achou um jeito de vencer o rival ${misses(its)} a partir de ${coach}, e ${misses(mine)} a partir do seu palpite ${yours}.`,
  rare: () => 'A esta altura só cabiam palavras raras, e essas o técnico guarda para si.',
  stumped: () => 'O técnico não conhece nenhuma palavra que caiba aqui, então era só com você.',
  wholePhrase: () =>
    'O técnico lê a frase palavra por palavra, então não consegue avaliar um palpite da frase inteira.',
  lastOfPhrase: () => 'O último palpite tinha de completar a frase, que o técnico só lê palavra por palavra.',
  definition: () =>
    'Você tinha a definição e o técnico não, então este palpite não conta nem a favor nem contra.',
  offList: () => 'Batia com todas as pistas, mas não está entre as palavras do técnico, então fica sem nota.',
  hopeless: () =>
    'A esta altura o técnico também não achou como vencer o rival, então este palpite fica sem nota.',
  hintNarrowed: (before: number, after: number) => `A dica deixou ${words(after)} de ${numeral(before)}.`,
  hintIdle: () => 'A dica não descartou nenhuma palavra do técnico.',
  hintBeyond: () => 'A dica descartou todas as palavras comuns que restavam.',
  hintDefinition: () =>
    'O técnico não sabe ler definições, então esta dica não descartou nenhuma das palavras dele.',
};

export const COACH_TEXT = {
  title: 'Notas do técnico',
  unfinished: 'O técnico espera a partida terminar.',
  noWords: 'O técnico não conhece palavras neste idioma, então não pode analisar a partida.',
  backToGame: 'Voltar à partida',
  working: 'O técnico está lendo sua partida…',
  stop: 'Parar',
  stopped: 'A análise foi interrompida.',
  failed: 'Não foi possível carregar o técnico. Confira sua conexão e tente de novo.',
  retry: 'Tentar de novo',
  won: (answer: string, count: number) => `Você achou ${answer} em ${guesses(count)}.`,
  lost: (answer: string) => `${answer} escapou desta vez.`,
  skill: 'Habilidade',
  luck: 'Sorte',
  noScore: 'Nada a avaliar',
  noLuck: 'Não influiu',
  unknownSecret:
    'Este segredo não está na lista do técnico, então ele avaliou cada palpite pelas palavras que conhece.',
  phrase: 'O técnico lê a frase palavra por palavra, então as chances são estimativas.',
  evil: 'O rival malvado sempre mantém o máximo de palavras que pode, então a sorte não influiu.',
  level: {
    easy: 'O técnico só conta as palavras fáceis, pois o segredo saiu delas.',
    medium: 'O técnico só conta as palavras médias, pois o segredo saiu delas.',
    tough: 'O técnico só conta as palavras cabeludas, pois o segredo saiu delas.',
  },
  match: 'Você e o técnico',
  you: 'Você',
  coach: 'O técnico',
  coachPlaying: 'Jogando…',
  coachFailed: 'Não pôde jogar',
  wonIn: (count: number) => `Venceu em ${guesses(count)}`,
  wonWith: (count: number) => `Venceu ${misses(count)}`,
  notFound: 'Não achou',
  ranOut: 'Ficou sem palavras',
  race: {
    ahead: 'Você venceu o técnico!',
    level: 'Você empatou com o técnico.',
    behind: 'Desta vez deu o técnico.',
    neither: 'Esta escapou até do técnico.',
  },
  fairPlay: 'O técnico jogou com o mesmo segredo e as mesmas regras, sem dicas e sem espiar.',
  fairPlayEvil:
    'O técnico enfrentou o mesmo rival com as mesmas regras, então pode ter terminado em outra palavra.',
  chart: 'Palavras ainda possíveis',
  start: 'Início',
  found: 'Achou',
  rareCount: (count: number) => counted(count, { one: 'palavra rara', other: 'palavras raras' }),
  turns: 'Lance a lance',
  turn: (number: number) => `Palpite ${number}`,
  hint: { count: 'Dica: quantas', definition: 'Dica: definição', letter: 'Dica: letra' },
  hit: (guess: string) => `${guess} é um acerto.`,
  miss: (guess: string) => `${guess} é um erro.`,
  fitted: (count: number) => `${counted(count, { one: 'palavra cabia', other: 'palavras cabiam' })} antes`,
  fittedBlanks: (count: number) =>
    `${counted(count, { one: 'palavra cabia', other: 'palavras cabiam' })} nas lacunas`,
  onlyRare: (count: number) =>
    `Nenhuma palavra comum cabia, só ${counted(count, { one: 'mais rara', other: 'mais raras' })}.`,
  stillFitted: (count: number) =>
    `${counted(count, { one: 'palavra ainda cabia', other: 'palavras ainda cabiam' })} no final`,
  survivors: 'As que estão em negrito ainda cabiam depois.',
  about: 'Como o técnico dá as notas',
  aboutSkill:
    'A habilidade compara seu palpite com o do técnico, sabendo só o que você podia ver na hora. 100 quer dizer que você escolheu tão bem quanto ele.',
  aboutLuck:
    'A sorte compara a resposta que você recebeu com todas as que poderia ter recebido. 50 é a média, e ela não afeta sua habilidade.',
};
