export const UI_TEXT = {
  noPage: 'There is no such page.',
  share: 'Share',
  copy: 'Copy',
  copied: 'Copied',
  copyByHand: 'That did not work in this browser. Select the text and copy it yourself.',
  full: (limit: number) => `That is the limit of ${limit} characters.`,
};

/** Apart from `text.ts`, so that the first download holds only their names. */
export const TROUBLE_TEXT = {
  cannotSave: 'Last Word cannot save on this device: its storage is blocked or full. You can still play.',
  cannotKeep: 'Your choices will last only until this page closes: the browser’s storage is blocked or full.',
  heldUp: 'Close Last Word’s other tabs, so that it can finish updating and open your games.',
  wrongClock: 'This device’s clock shows another date than the server’s, so Last Word goes by the server’s.',
  puzzleChanged:
    'The server’s puzzle has changed, so your game of it starts again. Nothing counts against you.',
  unreadableGame: 'A saved game is damaged, or comes from a newer version. It was left as it is.',
  unreadableList: 'A saved list is damaged, or comes from a newer version. It was left as it is.',
};

export type Trouble = keyof typeof TROUBLE_TEXT;
