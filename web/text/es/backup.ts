import { counted, listed } from './locale.ts';

const things = (games: number, lists: number): string =>
  listed([
    ...(games || !lists ? [counted(games, { one: 'partida', other: 'partidas' })] : []),
    ...(lists ? [counted(lists, { one: 'lista', other: 'listas' })] : []),
  ]);

export const BACKUP_TEXT = {
  title: 'Tu historial',
  lead: 'Vive solo en este dispositivo. Guarda una copia o llévalo a otro.',
  exporting: 'Llévalo contigo',
  counting: 'Reuniendo tus partidas…',
  holds: (games: number, lists: number) => `${things(games, lists)} en este dispositivo.`,
  nothing: 'Nada todavía. Tus partidas y listas se reunirán aquí a medida que juegues.',
  blocked: 'El almacenamiento de este navegador está bloqueado, así que no hay historial que exportar.',
  leftOut: (count: number) =>
    `Se queda aquí, sin cambios, lo que no se pudo leer (por estar dañado o ser de una versión más nueva): ${counted(count, { one: 'registro', other: 'registros' })}.`,
  saveFile: 'Guardar archivo',
  fileName: (date: string) => `last-word-historial-${date}.json`,
  copyLink: 'Copiar enlace',
  copyText: 'Copiar como texto',
  linkHelp:
    'Abre el enlace en el otro dispositivo o guarda un archivo. Quien tenga cualquiera de los dos podrá ver tus partidas y listas.',
  tooLong:
    'Este historial es demasiado largo para enviarlo en un enlace. Guarda un archivo, o cópialo como texto y pégalo en esta página en el otro dispositivo.',
  fileOnly:
    'Este historial es demasiado largo para un enlace o para pegarlo, así que viaja en un archivo. Quien lo tenga podrá ver tus partidas y listas.',
  importing: 'Trae un historial',
  importHelp: 'Se combina con lo que hay aquí. Un reto jugado en ambos dispositivos cuenta una sola vez.',
  chooseFile: 'Elegir archivo',
  paste: 'O pega un enlace o un texto',
  import: 'Importar',
  working: 'Importando…',
  imported: (games: number, lists: number) => `Importaste ${things(games, lists)}.`,
  shelved: (count: number) => `Rondas, retos diarios propios y resultados de otras personas: ${count}.`,
  importedShelved: (count: number) =>
    `Rondas, retos diarios propios y resultados de otras personas importados: ${count}.`,
  nothingNew: 'No hay nada nuevo que importar.',
  known: (count: number) => counted(count, { one: 'ya estaba aquí.', other: 'ya estaban aquí.' }),
  clashes: {
    'finished-elsewhere': (count: number) =>
      counted(count, {
        one: 'partida que empezaste aquí se terminó en otro lugar, así que ahora figura como terminada.',
        other:
          'partidas que empezaste aquí se terminaron en otro lugar, así que ahora figuran como terminadas.',
      }),
    'finished-twice': (count: number) =>
      `${counted(count, { one: 'partida se terminó', other: 'partidas se terminaron' })} en ambos dispositivos. Se guardan los dos finales y cuenta el primero.`,
    'ours-opens': (count: number) =>
      `${counted(count, { one: 'partida fue distinta', other: 'partidas fueron distintas' })} en cada dispositivo. Se guardan las dos versiones y se abre la de este.`,
    'theirs-opens': (count: number) =>
      `${counted(count, { one: 'partida fue distinta', other: 'partidas fueron distintas' })} en cada dispositivo. Se guardan las dos versiones y se abre la importada.`,
  },
  skippedDamaged: (count: number) =>
    counted(count, { one: 'registro dañado quedó fuera.', other: 'registros dañados quedaron fuera.' }),
  skippedNewer: (count: number) =>
    `${counted(count, { one: 'registro de un Last Word más nuevo quedó', other: 'registros de un Last Word más nuevo quedaron' })} fuera. Actualiza este y vuelve a importar.`,
  cannotImport:
    'La importación no terminó: el almacenamiento del dispositivo está bloqueado o lleno. Puede que una parte ya esté aquí, y puedes reintentarlo sin riesgo.',
  faults: {
    empty: 'Ahí no hay nada que importar.',
    'not-history':
      'Eso no es un historial de Last Word. Usa un archivo o un enlace creado en «Llévalo contigo».',
    damaged: 'Ese historial está dañado o incompleto, así que no se importó nada. Vuelve a exportarlo.',
    'broken-link':
      'Ese enlace está dañado o incompleto, así que no se importó nada. Cópialo de nuevo o usa un archivo.',
    newer:
      'Ese historial es de un Last Word más nuevo, así que no se importó nada. Actualiza este y reinténtalo.',
    'too-large': 'Ese enlace contiene demasiados datos, así que no se importó nada. Usa un archivo.',
    'not-opened': 'No se pudo leer ese archivo. Vuelve a elegirlo.',
  },
  seeStatistics: 'Ver tus estadísticas',
  keeping: 'En este dispositivo',
  persistent: 'Este navegador prometió conservar tu historial hasta que tú lo borres.',
  notPersistent:
    'Este navegador puede borrar tu historial si le falta espacio, y Safari lo hace tras una semana sin visitas. Está más seguro con Last Word en la pantalla de inicio.',
  askToKeep: 'Pedirle que lo conserve',
  declined: 'El navegador no prometió nada. Guarda un archivo de vez en cuando.',
  linkTitle: 'Importar un historial',
  linkHolds: (games: number, lists: number) => `Este enlace contiene ${things(games, lists)}.`,
  add: 'Añadir a este dispositivo',
  otherWays: 'Importar de otra forma',
};
