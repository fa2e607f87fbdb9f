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
} as const;

export type Trouble = keyof typeof TROUBLE_TEXT;
