import { counted, listed } from './locale.ts';

const things = (games: number, lists: number): string =>
  listed([
    ...(games || !lists ? [counted(games, { one: 'partida', other: 'partidas' })] : []),
    ...(lists ? [counted(lists, { one: 'lista', other: 'listas' })] : []),
  ]);

export const BACKUP_TEXT = {
  title: 'Seu histórico',
  lead: 'Ele fica só neste aparelho. Guarde uma cópia ou leve-o para outro.',
  exporting: 'Leve com você',
  counting: 'Reunindo suas partidas…',
  holds: (games: number, lists: number) => `${things(games, lists)} neste aparelho.`,
  nothing: 'Nada ainda. Suas partidas e listas vão aparecer aqui conforme você joga.',
  blocked: 'O armazenamento deste navegador está bloqueado, então não há histórico para exportar.',
  leftOut: (count: number) =>
    `Fica aqui, sem alteração, o que não pôde ser lido (por estar danificado ou ser de uma versão mais nova): ${counted(count, { one: 'registro', other: 'registros' })}.`,
  saveFile: 'Salvar arquivo',
  fileName: (date: string) => `last-word-historico-${date}.json`,
  copyLink: 'Copiar link',
  copyText: 'Copiar como texto',
  linkHelp:
    'Abra o link no outro aparelho ou guarde um arquivo. Quem tiver um dos dois poderá ver suas partidas e listas.',
  tooLong:
    'Este histórico é longo demais para enviar por link. Salve um arquivo, ou copie como texto e cole nesta página no outro aparelho.',
  fileOnly:
    'Este histórico é longo demais para um link ou para colar, então vai em um arquivo. Quem o tiver poderá ver suas partidas e listas.',
  importing: 'Traga um histórico',
  importHelp: 'Ele se junta ao que já está aqui. Um jogo feito nos dois aparelhos conta uma vez só.',
  chooseFile: 'Escolher arquivo',
  paste: 'Ou cole um link ou texto',
  import: 'Importar',
  working: 'Importando…',
  imported: (games: number, lists: number) => `Você importou ${things(games, lists)}.`,
  shelved: (count: number) => `Rodadas, desafios diários próprios e resultados de outras pessoas: ${count}.`,
  importedShelved: (count: number) =>
    `Rodadas, desafios diários próprios e resultados de outras pessoas importados: ${count}.`,
  nothingNew: 'Nada de novo para importar.',
  known: (count: number) => counted(count, { one: 'já estava aqui.', other: 'já estavam aqui.' }),
  clashes: {
    'finished-elsewhere': (count: number) =>
      counted(count, {
        one: 'partida que você começou aqui foi concluída em outro lugar e agora aparece como concluída.',
        other:
          'partidas que você começou aqui foram concluídas em outro lugar e agora aparecem como concluídas.',
      }),
    'finished-twice': (count: number) =>
      `${counted(count, { one: 'partida foi concluída', other: 'partidas foram concluídas' })} nos dois aparelhos. Os dois finais ficam guardados, e vale o primeiro.`,
    'ours-opens': (count: number) =>
      `${counted(count, { one: 'partida foi diferente', other: 'partidas foram diferentes' })} em cada aparelho. As duas versões ficam guardadas, e abre a deste aparelho.`,
    'theirs-opens': (count: number) =>
      `${counted(count, { one: 'partida foi diferente', other: 'partidas foram diferentes' })} em cada aparelho. As duas versões ficam guardadas, e abre a importada.`,
  },
  skippedDamaged: (count: number) =>
    counted(count, {
      one: 'registro danificado ficou de fora.',
      other: 'registros danificados ficaram de fora.',
    }),
  skippedNewer: (count: number) =>
    `${counted(count, { one: 'registro de um Last Word mais novo ficou', other: 'registros de um Last Word mais novo ficaram' })} de fora. Atualize este e importe de novo.`,
  cannotImport:
    'A importação não terminou: o armazenamento do aparelho está bloqueado ou cheio. Uma parte pode já estar aqui, e é seguro tentar de novo.',
  faults: {
    empty: 'Não há nada aí para importar.',
    'not-history': 'Isso não é um histórico do Last Word. Use um arquivo ou link criado em “Leve com você”.',
    damaged: 'Esse histórico está danificado ou incompleto, então nada foi importado. Exporte-o de novo.',
    'broken-link':
      'Esse link está danificado ou incompleto, então nada foi importado. Copie-o de novo ou use um arquivo.',
    newer:
      'Esse histórico é de um Last Word mais novo, então nada foi importado. Atualize este e tente de novo.',
    'too-large': 'Esse link tem dados demais, então nada foi importado. Use um arquivo.',
    'not-opened': 'Não foi possível ler esse arquivo. Escolha-o de novo.',
  },
  seeStatistics: 'Ver suas estatísticas',
  keeping: 'Neste aparelho',
  persistent: 'Este navegador prometeu guardar seu histórico até que você o apague.',
  notPersistent:
    'Este navegador pode apagar seu histórico se faltar espaço, e o Safari faz isso após uma semana sem visitas. É mais seguro com o Last Word na tela inicial.',
  askToKeep: 'Pedir para guardar',
  declined: 'O navegador não prometeu nada. Salve um arquivo de vez em quando.',
  linkTitle: 'Importar um histórico',
  linkHolds: (games: number, lists: number) => `Este link contém ${things(games, lists)}.`,
  add: 'Adicionar a este aparelho',
  otherWays: 'Importar de outro jeito',
};
