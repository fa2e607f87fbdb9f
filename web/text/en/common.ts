import type { PictureName } from '../../../shared/game/pictures.ts';

export const UI_TEXT = {
  noPage: 'There is no such page.',
  home: 'Play today’s puzzle',
  close: 'Close',
  share: 'Share',
  copy: 'Copy',
  copied: 'Copied',
  copyByHand: 'That did not work in this browser. Select the text and copy it yourself.',
  full: (limit: number) => `That is the limit of ${limit} characters.`,
};

/** Apart from `first.ts`, so that the first download holds only their names. */
export const TROUBLE_TEXT = {
  cannotSave:
    'Last Word cannot save on this device: its storage is blocked or full. You can still play, but games saved earlier may not show for now.',
  cannotKeep: 'Your choices will last only until this page closes: the browser’s storage is blocked or full.',
  notOpenedYet: 'Your saved games have not opened yet. Close Last Word’s other tabs, if it has any.',
  notRead: 'Your saved games cannot be opened, because a part of the app did not load. Reload the page.',
  clockTooEarly: 'This device’s clock is wrong: it shows a date before the first daily. Please set it.',
  wrongClock: 'This device’s clock shows another date than the server’s, so Last Word goes by the server’s.',
  puzzleChanged:
    'The server’s puzzle has changed, so your game of it starts again. Nothing counts against you.',
  unreadableGame: 'A saved game is damaged, or comes from a newer version. It was left as it is.',
  unreadableList: 'A saved list is damaged, or comes from a newer version. It was left as it is.',
};

export const HOLDUP_TEXT = {
  slow: 'Waiting for the server…',
  hung: 'The server is slow to answer.',
  busy: 'The server has too many requests just now.',
  quota: 'The server is over its limit for today, until midnight UTC.',
  server: 'The server has a fault.',
  app: 'Something went wrong in the app. Reloading may help.',
};

export const PICTURE_NAMES: Record<PictureName, string> = {
  gallows: 'Gallows',
  flower: 'Flower',
  snowman: 'Snowman',
};
