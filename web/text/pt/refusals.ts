import { MAX_SECRET, WORD_LENGTHS } from '../../../shared/game/modes.ts';
import { codePointOf, type Sentences } from '../../../shared/text/refusals.ts';

const times = (count: number): string => (count === 1 ? 'uma vez' : `${count} vezes`);

const nameOf = (character: string): string =>
  /\p{L}/u.test(character) ? `“${character}”` : `o caractere ${codePointOf(character)}`;

export const REFUSALS: Sentences = {
  'must-stay': ({ letter, position }) => `A ${position}ª letra deve ser ${letter}.`,
  'must-move': ({ letter, position }) => `A ${position}ª letra não pode ser ${letter}.`,
  'too-few': ({ letter, count }) => `A palavra tem ${letter} pelo menos ${times(count)}.`,
  'too-many': ({ letter, count }) =>
    count ? `A palavra tem ${letter} só ${times(count)}.` : `A palavra não tem ${letter}.`,
  'game-over': 'Esta partida acabou.',
  'empty-guess': 'Digite um palpite primeiro.',
  'not-letters': 'Use apenas letras.',
  'single-letter': 'Digite uma letra só.',
  'guess-too-long': `Um palpite tem no máximo ${MAX_SECRET} caracteres.`,
  'repeated-letter': 'Você já tentou esta letra.',
  'repeated-word': 'Você já tentou esta palavra.',
  'wrong-length': ({ length }) => `A palavra tem ${length} letras.`,
  'not-a-word': ({ word }) => `${word} não está na lista de palavras.`,
  'cannot-raise': 'Durante a partida, só dá para diminuir a dificuldade.',
  'hint-given': 'Você já tem esta dica.',
  'no-definition': 'Esta não tem definição.',
  'last-letter': 'A última letra é com você.',
  'evil-hint': 'O rival malvado só diz quantas palavras restam.',
  'board-solved': 'Este tabuleiro já foi resolvido.',
  'too-many-hints': 'Esta partida não tem mais dicas.',
  'no-hints': 'As dicas estão desativadas nesta partida.',
  'no-giving-up': 'Não é possível desistir desta partida.',
  'secret-count': 'Deve haver 2, 4, 8, 16 ou 32 segredos, um por tabuleiro.',
  'repeated-secrets': 'Os segredos devem ser palavras diferentes, sem repetição.',
  'unequal-secrets': 'Todos os segredos devem ter o mesmo tamanho.',
  'secret-without-letters': 'O segredo precisa de pelo menos uma letra.',
  'secret-too-long': `O segredo pode ter no máximo ${MAX_SECRET} caracteres.`,
  'secret-not-letters': 'O segredo só pode ter letras e espaços.',
  'secret-not-a-word': `O segredo deve ser uma só palavra de ${WORD_LENGTHS.min} a ${WORD_LENGTHS.max} letras.`,
  'unreachable-letter': ({ character }) => `Nenhuma tecla digita ${nameOf(character)}.`,
  'bad-option': ({ option }) => `A opção “${option}” não serve para este tipo de jogo.`,
  'secret-needed': 'Este modo precisa de um segredo digitado por um amigo.',
  'no-words': 'Não há palavras neste idioma, então é preciso o segredo de um amigo ou uma lista.',
  'unknown-category': 'Essa categoria não existe.',
};

export const FAILURE_TEXT = {
  inEntry: (number: number, sentence: string) => `Item ${number}: ${sentence}`,
  notOpen: (date: string) => `Não há jogo do dia aberto para ${date}.`,
  cutShort: 'Este link está incompleto.',
  newerLink: 'Este link foi criado por uma versão mais nova do jogo.',
  alteredLink: 'Este link foi alterado ou não foi criado por este servidor.',
  alteredToken: 'Este token foi alterado ou não foi criado por este servidor.',
  longRound: 'Esta rodada é longa demais para um link. Use menos itens ou pistas mais curtas.',
  longDaily: 'Este jogo do dia é longo demais para um link. Use menos dias ou pistas mais curtas.',
  largeRequest: 'É mais do que o servidor aceita de uma vez.',
  notConfigured: (detail: string) => `O servidor não está configurado. ${detail}`,
  badRequest: (detail: string) => `O servidor não conseguiu usar este pedido. ${detail}`,
};
