import { MAX_SECRET, WORD_LENGTHS } from '../../../shared/game/modes.ts';
import { MAX_CLUE } from '../../../shared/lists/entries.ts';
import type { Shape } from '../../../shared/lists/layout.ts';
import type { Separator } from '../../../shared/lists/rows.ts';
import { counted, listed, numeral } from './locale.ts';

const ONE_WORD = `uma só palavra de ${WORD_LENGTHS.min} a ${WORD_LENGTHS.max} letras`;

const entries = (count: number): string => counted(count, { one: 'item', other: 'itens' });
const found = (count: number): string =>
  counted(count, { one: 'item encontrado', other: 'itens encontrados' });
const someOf = (items: readonly (string | number)[]): string =>
  listed(items.length > 5 ? [...items.slice(0, 4), `mais ${numeral(items.length - 4)}`] : items);

export const LISTS_TEXT = {
  title: 'Suas listas',
  lead: 'O ditado da semana, as piadas da família ou um dicionário inteiro. Ficam neste aparelho e funcionam offline.',
  saved: 'Salvas',
  newList: 'Nova lista',
  entries,
  words: {
    none: () => `nenhum para o Adivinhe a Palavra, que pede ${ONE_WORD}`,
    some: (count: number) => `${numeral(count)} para o Adivinhe a Palavra`,
    all: () => 'todos para o Adivinhe a Palavra',
  },
  onlyItsWords: 'dicionário próprio',
  anyLetters: 'quaisquer letras',
  place: (place: number, total: number) => `${numeral(place)} de ${numeral(total)}`,
  done: 'A lista chegou ao fim.',
  solved: (count: number, total: number) => `Você acertou ${numeral(count)} de ${numeral(total)}.`,
  daily: 'Criar um jogo diário',
  round: 'Rodada por link',
  edit: 'Editar',
  export: 'Exportar',
  delete: 'Excluir',
  undo: 'Desfazer',
  wasSaved: (title: string) => `A lista “${title}” foi salva.`,
  wasDeleted: (title: string) => `A lista “${title}” foi excluída.`,
  isBack: (title: string) => `A lista “${title}” está de volta.`,
  noList: 'Esta lista não está neste aparelho.',
  noWords: `Esta lista não tem nada para o Adivinhe a Palavra, que pede ${ONE_WORD}.`,
  cannotOpen: 'Não dá para guardar listas aqui, porque o navegador bloqueia o armazenamento deste site.',
  cannotSave:
    'Não foi salvo: o armazenamento do aparelho está bloqueado ou cheio. Nada daqui se perdeu. Libere espaço ou permita o armazenamento para este site e tente de novo.',
};

export const IMPORT_TEXT = {
  paste: 'Digite ou cole suas palavras',
  example: 'farol\npão de queijo\ncoruja - pia à noite',
  pick: 'Escolher arquivo',
  drop: 'ou solte um: texto, CSV ou Excel',
  pasted: 'Texto colado',
  clear: 'Limpar',
  oneFile: 'Solte um arquivo por vez.',
  reading: 'Lendo…',
  found: (count: number, skipped: number) => {
    const start = count ? found(count) : 'Nenhum item encontrado';
    return skipped ? `${start}, ${counted(skipped, { one: 'ignorado', other: 'ignorados' })}.` : `${start}.`;
  },
  usable: {
    none: () => `Todos para a Forca; nenhum para o Adivinhe a Palavra, que pede ${ONE_WORD}.`,
    some: (count: number) => `Todos para a Forca; ${numeral(count)} para o Adivinhe a Palavra.`,
    all: () => 'Todos para a Forca e para o Adivinhe a Palavra.',
  },
  read: 'Itens lidos',
  skipped: 'Ignorados',
  columns: { entry: 'Item', clue: 'Pista', line: 'Linha', text: 'Texto', reason: 'Motivo' },
  name: 'Nome',
  untitled: 'Minha lista',
  save: 'Salvar lista',
  page: 'Página',
  pageOf: (pages: number) => `de ${numeral(pages)}`,
  pagesOf: (table: string) => `${table}: páginas`,
  previous: 'Anterior',
  next: 'Próxima',
};

export const SEPARATOR_NAMES: Record<Separator, string> = {
  tab: 'Tabulações ou células',
  semicolon: 'Pontos e vírgulas',
  bar: 'Barras',
  comma: 'Vírgulas',
  dash: 'Traços',
  sign: 'Outros sinais',
  colon: 'Dois-pontos',
  equals: 'Sinais de igual',
  bracket: 'Parênteses',
  stop: 'Pontos',
  slash: 'Barras inclinadas',
  line: 'Quebras de linha',
  gap: 'Espaços largos',
  space: 'Espaços',
};

const named = (separator: Separator): string => SEPARATOR_NAMES[separator].toLowerCase();

export const SHAPE_NAMES: Record<Shape, string> = {
  one: 'Um item',
  several: 'Vários itens',
  columns: 'Um item e sua pista',
};

export const PREVIEW_TEXT = {
  which: 'Dá para ler isto de mais de um jeito. Qual é o certo?',
  whichSheet: 'Este arquivo tem várias planilhas. Qual você quer?',
  chooseFirst: 'Escolha primeiro uma das leituras.',
  help: 'Toque em um para alterar.',
  actions: 'Ações',
  title: 'Título',
  restore: 'Restaurar',
  isTitle: 'agora é o título',
  isRemoved: 'removido',
  done: 'Pronto',
  cancel: 'Cancelar',
  firstIsEntry: (text: string) =>
    `A primeira linha, “${text}”, é lida como um item. Se for o nome da lista, use como título.`,
  secondIsClue: (text: string, clue: string) =>
    `“${text}” é lido como um item, e “${clue}” como a pista dele. Se não for isso, mude a leitura acima.`,
  oddHelp: 'Altere ou remova o que não for um item.',
  oddOrTitle: 'Se não for um item, use como título ou remova.',
  withClues: (count: number) => `${entries(count)}, com pistas`,
  makeTitle: (text: string) => `Usar “${text}” como título`,
  odd: (texts: string[]) => `Vale conferir: ${someOf(texts.map((text) => `“${text}”`))}.`,
};

export const LAYOUT_TEXT = {
  one: 'Lido como um item por linha.',
  kept: (separators: Separator[]) => `Ficam como parte dos itens: ${listed(separators.map(named))}.`,
  several: (separator: Separator) => `Lido como itens separados por ${named(separator)}.`,
  withClues: (separator: Separator) => `Lido como itens e suas pistas, separados por ${named(separator)}.`,
  withoutClues: (separator: Separator) => `Lido como colunas separadas por ${named(separator)}, sem pistas.`,
  entriesIn: (column: number) => `Os itens estão na coluna ${column}.`,
  unused: (columns: number[]) =>
    columns.length > 1 ? `As colunas ${someOf(columns)} ficam de fora.` : `A coluna ${columns} fica de fora.`,
  cutClues: (lines: number[]) =>
    `As pistas são cortadas em ${MAX_CLUE} caracteres ${lines.length > 1 ? 'nas linhas' : 'na linha'} ${someOf(lines)}.`,
  change: 'Ler de outro jeito',
  shape: 'Cada linha tem',
  separator: 'Separados por',
  entryColumn: 'Os itens estão em',
  clueColumn: 'As pistas estão em',
  column: (number: number, name: string) => `${number}: ${name}`,
  noClues: 'Sem pistas',
};

export const EDIT_TEXT = {
  back: 'Todas as suas listas',
  rename: 'Renomear',
  needsName: 'A lista precisa de um nome.',
  renamed: 'A lista foi renomeada.',
  entries: 'Itens',
  find: 'Buscar um item',
  matches: (count: number) => (count ? `${found(count)}.` : 'Nenhum item contém isso.'),
  editEntry: 'Editar item',
  clue: 'Pista (opcional)',
  save: 'Salvar',
  remove: 'Remover',
  lastEntry: 'A lista precisa de pelo menos um item. Se preferir, exclua a lista inteira.',
  changed: (text: string) => `O item “${text}” foi salvo.`,
  removed: (text: string) => `O item “${text}” foi removido.`,
  add: 'Adicionar itens',
  addThese: 'Adicionar à lista',
  added: (count: number) => counted(count, { one: 'item adicionado.', other: 'itens adicionados.' }),
  rules: 'Regras',
  anyLetters: {
    label: 'Aceitar quaisquer letras',
    help: 'Para palavras que faltam nos nossos dicionários. Assim, o Adivinhe a Palavra aceita quaisquer letras como palpite.',
  },
  dictionary: {
    label: 'Usar como dicionário',
    help: 'Assim, o Adivinhe a Palavra só aceita como palpite as palavras desta lista. Senão, aceita também as de sempre.',
  },
  relaxedHelp: 'Mais tentativas para palavras de 3 a 5 letras.',
  shared: 'Vidas, dificuldade e modo Tranquilo são os mesmos das suas partidas aleatórias.',
};

export const SKIP_TEXT = {
  heading: 'Conta como cabeçalho.',
  'no-entry': 'Nada na coluna dos itens.',
  damaged: 'Tem um caractere ilegível.',
  'in-list': 'Já está na lista.',
  'secret-without-letters': 'Um item precisa de pelo menos uma letra.',
  'secret-too-long': `Um item pode ter no máximo ${MAX_SECRET} caracteres.`,
  duplicate: (line: number) => `Já está na linha ${line}.`,
  playableIn: (language: string) => `Dá para jogar em ${language}.`,
};

const SAVE_AS = 'Salve como “CSV UTF-8” em uma planilha, ou como texto simples em UTF-8';
const OR_PASTE = 'ou copie as palavras e cole aqui.';

export const FILE_FAULTS = {
  'too-big': (megabytes: number) =>
    `Passa de ${megabytes} MB, o máximo que dá para ler. Divida em listas menores.`,
  'big-workbook': (megabytes: number) =>
    `Este arquivo é grande demais: passa de ${megabytes} MB descompactado, ou de 5 milhões de células em uma planilha, contando as vazias. Passe as palavras para um arquivo novo, ${OR_PASTE}`,
  'open-quote': (line: number) =>
    `Na linha ${numeral(line)} se abrem aspas que nunca se fecham, e há uma linha muito longa. Feche ou remova as aspas e tente de novo.`,
  unreadable: 'A leitura falhou. Divida em listas menores e tente de novo.',
  spreadsheet: `Não dá para ler esta planilha: está danificada, tem senha ou não é um arquivo .xlsx. Salve como .xlsx ou como “CSV UTF-8”, ${OR_PASTE}`,
  document: `Este é um documento formatado. Salve como texto simples (.txt) em UTF-8, ${OR_PASTE}`,
  pdf: 'Este é um PDF, não texto simples. Abra-o, copie as palavras e cole aqui.',
  'not-text': `Este arquivo não é texto simples: ele contém bytes nulos, como imagens, arquivos compactados e UTF-16 sem marca de ordem de bytes. ${SAVE_AS}.`,
  'not-opened':
    'Não foi possível abrir. Pode ser uma pasta, ou ter sido movido ou alterado. Escolha o arquivo de novo.',
  'not-utf-8': (line: number) =>
    `A linha ${numeral(line)} tem um caractere que não é UTF-8, então o arquivo deve estar em uma codificação antiga e os acentos sairiam errados. Se veio de uma planilha, escolha a própria planilha (.xlsx). Senão, salve como “CSV UTF-8” ou como texto simples em UTF-8, ${OR_PASTE}`,
};
