import type { Mark } from '../../../shared/game/marks.ts';
import type { Difficulty, HangmanMode, HangmanRules, Mode } from '../../../shared/game/modes.ts';
import type { HintKind } from '../../../shared/referee/requests.ts';
import { counted, listed } from './locale.ts';

export const HOW_TO_PLAY: Record<HangmanMode, string> = {
  classic: 'Escolha letras ou tente a resposta inteira. Cada erro custa uma vida.',
  pioneers: 'Descubra um nome pioneiro da computação. Cada erro custa uma vida.',
  lives: 'Ache a resposta letra por letra, antes que as vidas acabem.',
  'six-guesses': 'Todo palpite conta, certo ou errado. Errou a frase inteira, perdeu.',
};

export const FIELD_NAMES: Record<HangmanRules['longGuess'], string> = {
  try: 'Tente a resposta inteira',
  'all-or-nothing': 'Arrisque a frase inteira',
  'first-letter': 'Ou digite uma letra',
  refused: 'Ou digite uma letra',
};

export const HANGMAN_TEXT = {
  guess: 'Tentar',
  misses: 'Erros',
  tries: 'Palpites da resposta inteira',
  waitingTry: (text: string) => `${text} aguarda resposta.`,
  states: { hit: 'está na palavra', miss: 'não está na palavra', pending: 'aguardando' },
  blank: 'lacuna',
  nextWord: '; próxima palavra: ',
  livesLeft: (count: number) => (count === 1 ? 'Resta 1 vida' : `Restam ${count} vidas`),
  guessesLeft: (count: number) => (count === 1 ? 'Resta 1 palpite' : `Restam ${count} palpites`),
  hit: (letter: string, positions: number[]) =>
    `O ${letter} está na palavra: ${positions.length > 1 ? 'posições' : 'posição'} ${listed(positions)}.`,
  miss: (letter: string) => `O ${letter} não está na palavra.`,
  wrongTry: (text: string) => `${text} não é a resposta.`,
  misfit: (wanted: number[], tried: number[]) =>
    `A resposta tem ${wanted.join(' + ')} letras, e isso tem ${tried.join(' + ')}. Não custou nada.`,
  won: 'Parabéns, você venceu!',
  outOfLives: (answer: string) => `Suas vidas acabaram. A palavra era: ${answer}`,
  lost: (answer: string) => `Não foi desta vez. A resposta era: ${answer}`,
};

export const HINT_NAMES: Record<HintKind, string> = {
  count: 'Quantas palavras cabem?',
  definition: 'O que significa?',
  letter: 'Mostre uma letra',
};

export const DIFFICULTY_HELP: Record<Difficulty, string> = {
  normal: 'Vale tentar qualquer palavra.',
  hard: 'As letras que você achou devem ser usadas de novo.',
  strict: 'Cada palpite deve bater com todas as pistas até aqui.',
};

export const TOOL_TEXT = {
  warning: (clue: string) => `Certeza? ${clue}`,
  hints: 'Dicas',
  hintsHelp: 'Cada uma revela um pouco mais. Não gastam tentativa, mas aparecem no resultado.',
  waiting: 'Pedida; aguardando o servidor.',
  giveUpTitle: 'Desistir?',
  giveUpHelp: 'Você verá a resposta, e a partida conta como derrota.',
  giveUp: 'Sim, desistir',
  keepPlaying: 'Continuar',
  recap: 'O que já sei',
  soFar: 'Até agora',
  elsewhere: 'Na palavra',
  at: (letter: string, position: number) => `${letter}, na posição ${position}`,
  notAt: (letter: string, positions: number[]) => `${letter}, fora de ${listed(positions)}`,
  means: (definition: string) => `Significa “${definition}”.`,
  absent: 'Fora da palavra',
  unused: 'Não testadas',
  none: 'nada ainda',
  options: 'Opções',
  length: 'Letras',
  relaxed: 'Tranquilo',
  relaxedHelp: (turns: number, length: number) =>
    `${counted(turns, { one: 'tentativa', other: 'tentativas' })} em vez de ${length}.`,
  difficulty: 'Dificuldade',
  onlyLower: 'Durante a partida, só dá para diminuir.',
  category: 'Categoria',
  lives: 'Vidas',
  level: 'Palavra',
  anyLevel: 'Todas',
  evil: 'Rival malvado',
  evilHelp: 'Ele não escolhe palavra e foge enquanto pode. Jogando bem, dá para vencer.',
  nextGame: 'Estas opções valem para a próxima partida.',
  play: 'Jogar',
  again: 'Jogar de novo',
  giveUpFirst: 'Desistir desta partida',
  needsConnection: 'Esta partida precisa de conexão com o servidor.',
  wordsNotKept: 'As palavras deste idioma ainda não estão neste aparelho.',
  carriesOn: 'Ela vai continuar sozinha.',
  keepPuzzles: 'Guardar jogos neste aparelho',
  playRandom: 'Jogar partida aleatória',
  result: 'Resultado',
  review: 'Análise',
  noGame: 'Esta partida não está neste aparelho, ou está oculta enquanto outra pessoa joga a rodada.',
};

export const MODE_HELP: Record<Mode, string> = {
  'guess-the-word':
    'Cada palavra secreta tem de 3 a 12 letras e é descoberta com palpites de palavras inteiras. Vale nome próprio.',
  classic: 'Forca com seis vidas, e vale tentar a resposta inteira.',
  pioneers: 'Forca com o alfabeto todo à vista, para um nome pioneiro.',
  lives: 'Forca letra por letra, com quantas vidas você der.',
  'six-guesses': 'Seis palpites ao todo, certos ou errados. Só letras e espaços.',
};

export const SECRET_TEXT = {
  lead: 'Uma pessoa digita uma frase secreta. A outra tem de descobri-la.',
  label: 'Frase secreta',
  language: 'Idioma',
  noWords: 'Não há dicionário para este idioma, então o Adivinhe a Palavra aceita quaisquer letras dele.',
  switchTo: (language: string) => `Mudar para ${language}`,
  show: 'Ver',
  hide: 'Ocultar',
  start: 'Começar',
  byLink: 'O amigo está longe? Envie um link',
};

export const DAY_TEXT = {
  newDay: 'Começou um novo dia.',
  finishYesterday: 'Terminar o de ontem',
  playToday: 'Jogar o de hoje',
};

type Praise = readonly [title: string, line: string];

const guesses = (count: number): string => counted(count, { one: 'palpite', other: 'palpites' });

export const PRAISE_TEXT = {
  beatEvil: ['Encurralado!', 'Você venceu o rival malvado.'],
  firstGuess: ['Incrível!', 'Você acertou de primeira.'],
  secondGuess: ['Genial!', 'Bastaram dois palpites.'],
  lastGuess: ['Ufa!', 'Você acertou no último palpite.'],
  lastLife: ['Ufa!', 'Você venceu na última vida.'],
  noMisses: ['Impecável!', 'Você não errou nenhuma vez.'],
  hard: (count: number) => ['Na raça!', `Você venceu em ${guesses(count)}, no modo difícil.`],
  strict: (count: number) => ['Na raça!', `Você venceu em ${guesses(count)}, no modo rigoroso.`],
  hinted: (count: number) => [
    'Conseguiu!',
    `Você pediu ${counted(count, { one: 'dica', other: 'dicas' })} e fez o resto.`,
  ],
  calledIt: (hidden: number) => [
    'Na mosca!',
    `Você acertou com ${counted(hidden, { one: 'letra ainda oculta', other: 'letras ainda ocultas' })}.`,
  ],
  quick: (count: number) => ['Mandou bem!', `Você acertou em só ${guesses(count)}.`],
  found: (count: number) => ['Muito bem!', `Você acertou em ${guesses(count)}.`],
  oneMiss: ['Mandou bem!', 'Você errou só uma vez.'],
  livesLeft: (count: number) => [
    'Muito bem!',
    `Você venceu com ${counted(count, { one: 'vida', other: 'vidas' })} de sobra.`,
  ],
  gaveUp: ['Fica para a próxima.', 'Perguntar não ofende.'],
  lostToEvil: ['Escapou.', 'O rival malvado foge o quanto pode.'],
  oneOff: ['Foi por pouco.', 'Seu último palpite errou por uma letra.'],
  oneMissing: ['Foi por pouco.', 'Faltava só uma letra.'],
  boldTry: ['Que ousadia.', 'É preciso coragem para arriscar tudo.'],
  lost: ['Valeu a tentativa.', 'Tem resposta que se esconde bem.'],
} satisfies Record<string, Praise | ((count: number) => Praise)>;

export const MARK_LESSONS: Record<Mark, (letter: string) => string> = {
  correct: (letter) => `O ${letter} está no lugar certo.`,
  present: (letter) => `O ${letter} está na palavra, mas em outro lugar.`,
  absent: (letter) => `O ${letter} não está na palavra.`,
};

export const HANGMAN_LESSONS: Record<HangmanMode, string[]> = {
  classic: [
    'Descubra a palavra oculta, letra por letra. Cada erro custa uma vida e avança o desenho.',
    'Se achar que sabe, tente a resposta inteira. Errar custa uma vida.',
  ],
  pioneers: [
    'Descubra um nome pioneiro da computação, letra por letra. Cada erro custa uma vida e avança o desenho.',
    'As letras que restam são verdes. As que você tenta ficam riscadas.',
  ],
  lives: [
    'Descubra a palavra oculta, letra por letra. Cada erro custa uma vida e avança o desenho.',
    'Não vale tentar a palavra inteira. A partida pode ter de 1 a 12 vidas.',
  ],
  'six-guesses': [
    'Descubra a frase de um amigo em seis palpites. Todos contam, certos ou errados.',
    'Você pode arriscar a frase inteira quando quiser, mas, se errar, perde na hora.',
  ],
};

export const LESSON_TEXT = {
  goal: 'Descubra a palavra oculta antes que as tentativas acabem. Digite uma palavra e aperte Enter: cada letra ganha uma marca.',
  known: 'Uma letra pequena e clarinha lembra um lugar que você já sabe. Ainda é preciso digitá-la.',
  blanks:
    'Para rascunhar uma ideia, deixe lacunas com a tecla _ ou a barra de espaço. Preencha-as antes de apertar Enter.',
  solved: 'Todas as letras estão no lugar certo. Você venceu!',
  repeats: 'Uma letra pode se repetir. Cada vez que aparece na resposta, ela marca só uma das suas.',
  hit: (letter: string) => `O ${letter} está certo e ocupa todos os seus lugares.`,
  miss: (letter: string) => `O ${letter} é um erro.`,
  whole: (answer: string) => `“${answer}” é a resposta. Você venceu!`,
  done: 'Entendi',
};

export const WORD_EXAMPLE = { secret: 'praia', guess: 'perto', sketch: 'pr_i' };

export const HANGMAN_EXAMPLES: Record<HangmanMode, { secret: string; guesses: string[] }> = {
  classic: { secret: 'banana', guesses: ['a', 's', 'banana'] },
  pioneers: { secret: 'George Boole', guesses: ['o', 't', 'e'] },
  lives: { secret: 'carro', guesses: ['r', 's', 'a'] },
  'six-guesses': { secret: 'Boa sorte', guesses: ['o', 'm', 'boa sorte'] },
};
