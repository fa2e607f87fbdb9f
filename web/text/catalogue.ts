/** What every language's folder must hold: the English files, with their lines and parameters. */
export interface Catalogue {
  backup: typeof import('./en/backup.ts');
  boards: typeof import('./en/boards.ts');
  boardsCoach: typeof import('./en/boards-coach.ts');
  classroom: typeof import('./en/classroom.ts');
  coach: typeof import('./en/coach.ts');
  common: typeof import('./en/common.ts');
  embed: typeof import('./en/embed.ts');
  family: typeof import('./en/family.ts');
  first: typeof import('./en/first.ts');
  friends: typeof import('./en/friends.ts');
  game: typeof import('./en/game.ts');
  history: typeof import('./en/history.ts');
  install: typeof import('./en/install.ts');
  languages: typeof import('./en/languages.ts');
  lists: typeof import('./en/lists.ts');
  locale: typeof import('./en/locale.ts');
  ownDaily: typeof import('./en/own-daily.ts');
  page: typeof import('./en/page.ts');
  refusals: typeof import('./en/refusals.ts');
  results: typeof import('./en/results.ts');
  settings: typeof import('./en/settings.ts');
  share: typeof import('./en/share.ts');
  today: typeof import('./en/today.ts');
}

/** The first constraint refuses a missing line, and the second an extra one. */
export type Matching<Own extends Catalogue, English extends Own> = [Own, English];
