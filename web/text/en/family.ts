import { counted, listed, numeral } from './locale.ts';

export const FAMILY_TEXT = {
  title: 'Family table',
  howToBegin:
    'Finish a daily, tap Share and give your name. When the others do the same, open their links or paste the chat below.',
  blocked: 'The table cannot be read, because this browser’s storage is blocked.',
  you: 'You',
  /** In a table that is sent, if the player has no name. */
  me: 'Me',
  nameless: 'Someone',
  dailies: 'Dailies',
  span: 'Period',
  spans: { week: 'Week', month: 'Month' },
  earlier: 'Earlier',
  later: 'Later',
  player: 'Player',
  columns: { wins: 'Wins', streak: 'Streak', points: 'Points' },
  scoring:
    'A win scores 1 point, plus 1 for each turn or life to spare, and each hint uses up one of those spares.',
  points: (count: number) => counted(count, { one: 'point', other: 'points' }),
  wins: (count: number) => counted(count, { one: 'win', other: 'wins' }),
  share: 'Share the table',
  dayByDay: 'Day by day',
  headToHead: 'Head to head',
  headToHeadHelp: 'Days ahead and days behind, when both played.',
  noDuels: 'No day in common with anyone in this period.',
  duel: (ahead: number, level: number, behind: number) =>
    `Days ahead: ${ahead}. Level: ${level}. Behind: ${behind}.`,
  compareWith: (names: string[]) => `Compare with ${listed(names)}`,
  /** For three or more. */
  compareMany: (count: number) => `Compare with ${count} others`,
  sideBySide: 'Side by side',
  more: 'Show more',
  play: 'Play this puzzle',
  finishFirst: 'Finish this puzzle to see their guesses.',
  nobodyYet: 'Nobody else’s result is here yet.',
  noGuesses: 'The link had no room for these guesses.',
  notOpened: 'These guesses do not fit this puzzle’s answer.',
  add: 'Add to my table',
  added: 'Added to your table.',
  firstStands: 'This link says otherwise, but the first result stands.',
  wasRemoved: 'Not kept, since you removed this person.',
  notKept: 'Not kept: storage is blocked or full.',
  future: 'That result is for a day that has not begun, so nothing was added. Check this device’s date.',
  otherDaily: 'Somebody’s own daily',
  lacksDaily:
    'This device lacks a daily that these results belong to. Ask the sender for that daily’s own link, and open it once. The results are kept.',
  lacksChallenge:
    'This device lacks that challenge. Open its own link to play it, and the guesses will show once you finish.',
  challenges: 'Challenges',
  challenge: 'A challenge',
  challengeFrom: (name: string) => `A challenge from ${name}`,
  yourChallenge: 'Your challenge',
};

export const CHAT_TEXT = {
  title: 'Paste the chat',
  help: 'Copy one message or the whole conversation. The results are picked out on this device, and the rest is not kept.',
  here: 'Paste here',
  file: 'Open a chat’s text file',
  reading: 'Reading…',
  tooLong: 'That is over 10 MB, so nothing was added. Paste it in parts.',
  failed: 'No results were added: the text could not be read, or storage is blocked or full.',
  none: 'That holds no result. A link carries one only if its sender has given a name.',
  found: (links: number, news: number) =>
    `Links found: ${numeral(links)}. New results from others: ${numeral(news)}.`,
  removed: (count: number) => `Links left out because you removed their senders: ${numeral(count)}.`,
  handIns: (count: number) =>
    `Hand-ins for a round, left out because they belong with a class’s results: ${numeral(count)}.`,
  toClass: 'Go there',
  refused: {
    'cut-short': (count: number) => `Links left out because they were cut short: ${numeral(count)}.`,
    altered: (count: number) => `Links left out because they were changed or damaged: ${numeral(count)}.`,
    oversized: (count: number) =>
      `Links left out because they are too long to be results: ${numeral(count)}.`,
    newer: (count: number) => `Links left out because they need a newer Last Word: ${numeral(count)}.`,
    future: (count: number) => `Links left out because their day has not begun: ${numeral(count)}.`,
  },
};

export const PEOPLE_TEXT = {
  title: 'People',
  guests: 'Waiting for your say',
  guestsHelp:
    'Their results have come, but they are not in your table. If one is someone you know with a new phone, edit to merge them.',
  add: 'Add',
  addAll: (count: number) => `Add these ${count}`,
  edit: 'Edit',
  hidden: 'hidden',
  name: 'Name',
  nameHelp: 'It shows in your table, also when you share that.',
  myNameHelp: 'It goes into the links that you share, with your results. You can turn that off as you share.',
  saveName: 'Save name',
  hide: 'Hide',
  hideHelp: 'Their results are still kept.',
  sameAs: 'The same person as',
  nobody: 'Nobody',
  merge: 'Merge',
  mergeHelp: 'For a new phone or a second browser. You can undo it.',
  separate: (name: string) => `Undo the merge with ${name}`,
  remove: 'Remove…',
  removeHelp:
    'Their results will be deleted. Their name stays on this device and in your exports, marked as removed, and their links are left out of any chat that you paste. To add them again, open one of their links.',
  yesRemove: 'Yes, remove',
  keep: 'Keep',
};
