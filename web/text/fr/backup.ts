import { counted, listed } from './locale.ts';

const things = (games: number, lists: number): string =>
  listed([
    ...(games || !lists ? [counted(games, { one: 'partie', other: 'parties' })] : []),
    ...(lists ? [counted(lists, { one: 'liste', other: 'listes' })] : []),
  ]);

export const BACKUP_TEXT = {
  title: 'Votre historique',
  lead: 'Il n’existe que sur cet appareil. Gardez-en une copie, ou emportez-le sur un autre.',
  exporting: 'Emportez-le',
  counting: 'Collecte de vos parties…',
  holds: (games: number, lists: number) => `${things(games, lists)} sur cet appareil.`,
  nothing: 'Rien pour l’instant. Vos parties et vos listes arriveront ici au fil du jeu.',
  blocked: 'Le stockage de ce navigateur est bloqué : il n’y a pas d’historique à exporter.',
  leftOut: (count: number) =>
    `Ce qui n’a pas pu être lu (endommagé, ou d’une version plus récente) reste ici, intact : ${counted(count, { one: 'enregistrement', other: 'enregistrements' })}.`,
  saveFile: 'Créer un fichier',
  fileName: (date: string) => `last-word-historique-${date}.json`,
  copyLink: 'Copier le lien',
  copyText: 'Copier en texte',
  linkHelp:
    'Ouvrez le lien sur l’autre appareil, ou gardez un fichier. Quiconque a l’un ou l’autre peut voir vos parties et vos listes.',
  tooLong:
    'Cet historique est trop long pour un lien à envoyer. Créez un fichier, ou copiez-le en texte et collez-le dans cette page sur l’autre appareil.',
  fileOnly:
    'Cet historique est trop long pour un lien ou un copier-coller : il voyage dans un fichier. Quiconque l’a peut voir vos parties et vos listes.',
  importing: 'Importez-en un',
  importHelp:
    'Il est fusionné avec ce qui est ici. Une énigme jouée sur les deux appareils ne compte qu’une fois.',
  chooseFile: 'Choisir un fichier',
  paste: 'Ou collez un lien ou un texte',
  import: 'Importer',
  working: 'Importation…',
  imported: (games: number, lists: number) => `Vous avez importé ${things(games, lists)}.`,
  shelved: (count: number) => `Manches, défis quotidiens personnels et résultats des autres : ${count}.`,
  importedShelved: (count: number) =>
    `Manches, défis quotidiens personnels et résultats des autres importés : ${count}.`,
  nothingNew: 'Rien de nouveau à importer.',
  known: (count: number) => counted(count, { one: 'était déjà ici.', other: 'étaient déjà ici.' }),
  clashes: {
    'finished-elsewhere': (count: number) =>
      counted(count, {
        one: 'partie commencée ici a été finie ailleurs : elle apparaît donc comme terminée.',
        other: 'parties commencées ici ont été finies ailleurs : elles apparaissent donc comme terminées.',
      }),
    'finished-twice': (count: number) =>
      `${counted(count, { one: 'partie a été terminée', other: 'parties ont été terminées' })} sur les deux appareils. Les deux fins sont gardées, et c’est la première qui compte.`,
    'ours-opens': (count: number) =>
      `${counted(count, { one: 'partie diffère', other: 'parties diffèrent' })} d’un appareil à l’autre. Les deux versions sont gardées, et c’est celle de cet appareil qui s’ouvre.`,
    'theirs-opens': (count: number) =>
      `${counted(count, { one: 'partie diffère', other: 'parties diffèrent' })} d’un appareil à l’autre. Les deux versions sont gardées, et c’est la version importée qui s’ouvre.`,
  },
  skippedDamaged: (count: number) =>
    counted(count, {
      one: 'enregistrement endommagé a été ignoré.',
      other: 'enregistrements endommagés ont été ignorés.',
    }),
  skippedNewer: (count: number) =>
    `${counted(count, { one: 'enregistrement d’un Last Word plus récent a été ignoré', other: 'enregistrements d’un Last Word plus récent ont été ignorés' })}. Mettez celui-ci à jour, puis réimportez.`,
  cannotImport:
    'L’importation n’a pas abouti : le stockage de l’appareil est bloqué ou plein. Une partie des données est peut-être déjà là, et vous pouvez réessayer sans risque.',
  faults: {
    empty: 'Il n’y a là rien à importer.',
    'not-history':
      'Ce n’est pas un historique Last Word. Utilisez un fichier ou un lien créé sous « Emportez-le ».',
    damaged: 'Cet historique est endommagé ou incomplet : rien n’a été importé. Exportez-le de nouveau.',
    'broken-link':
      'Ce lien est endommagé ou incomplet : rien n’a été importé. Recopiez-le, ou utilisez un fichier.',
    newer:
      'Cet historique vient d’un Last Word plus récent : rien n’a été importé. Mettez celui-ci à jour, puis réessayez.',
    'too-large': 'Ce lien contient trop de données : rien n’a été importé. Utilisez un fichier.',
    'not-opened': 'Ce fichier n’a pas pu être lu. Choisissez-le de nouveau.',
  },
  seeStatistics: 'Voir vos statistiques',
  keeping: 'Sur cet appareil',
  persistent: 'Ce navigateur a promis de garder votre historique jusqu’à ce que vous l’effaciez.',
  notPersistent:
    'Ce navigateur peut effacer votre historique s’il manque de place, et Safari le fait après une semaine sans visite. C’est plus sûr avec Last Word sur l’écran d’accueil.',
  askToKeep: 'Lui demander de le garder',
  declined: 'Le navigateur n’a rien promis. Créez un fichier de temps en temps.',
  linkTitle: 'Importer un historique',
  linkHolds: (games: number, lists: number) => `Ce lien contient ${things(games, lists)}.`,
  add: 'Ajouter à cet appareil',
  otherWays: 'Importer autrement',
};
