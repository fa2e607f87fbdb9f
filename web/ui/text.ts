export const UI_TEXT = {
  noPage: 'There is no such page.',
  share: 'Share',
  copy: 'Copy',
  copied: 'Copied',
  copyByHand: 'That did not work in this browser. Select the text and copy it yourself.',
  full: (limit: number) => `That is the limit of ${limit} characters.`,
} as const;
