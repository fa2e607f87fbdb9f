// Holds this folder to the English one under `npm run typecheck`. It is the same in every language.
import type { Catalogue, Matching } from '../catalogue.ts';

interface Own {
  backup: typeof import('./backup.ts');
  boards: typeof import('./boards.ts');
  boardsCoach: typeof import('./boards-coach.ts');
  classroom: typeof import('./classroom.ts');
  coach: typeof import('./coach.ts');
  common: typeof import('./common.ts');
  embed: typeof import('./embed.ts');
  family: typeof import('./family.ts');
  first: typeof import('./first.ts');
  friends: typeof import('./friends.ts');
  game: typeof import('./game.ts');
  history: typeof import('./history.ts');
  install: typeof import('./install.ts');
  languages: typeof import('./languages.ts');
  lists: typeof import('./lists.ts');
  locale: typeof import('./locale.ts');
  ownDaily: typeof import('./own-daily.ts');
  page: typeof import('./page.ts');
  refusals: typeof import('./refusals.ts');
  results: typeof import('./results.ts');
  settings: typeof import('./settings.ts');
  share: typeof import('./share.ts');
  today: typeof import('./today.ts');
}

export type Checked = Matching<Own, Catalogue>;
