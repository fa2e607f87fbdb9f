// What the page and its manifest say before any script runs. Only the build reads this.

export const PAGE_TEXT = {
  /** In another language, the name is followed by what the game is. */
  title: 'Last Word',
  description: 'Hangman and Guess the Word. New puzzles every day, offline too. No ads.',
  tooOld: (safari: string, chrome: string, firefox: string) =>
    `Last Word needs JavaScript, and at least Safari ${safari}, Chrome ${chrome} or Firefox ${firefox}.`,
  /** The picture that a chat app shows under a link. */
  card: {
    line: 'Hangman and Guess the Word, with new puzzles every day.',
    promise: 'Plays offline. No accounts, ads or trackers.',
    /** A game on it: everyday words of six letters that close in on the last. */
    words: ['phrase', 'travel', 'kettle', 'letter'],
  },
  /** The home screen's shortcuts. */
  dailyWord: 'Daily Word',
  dailyHangman: 'Daily Hangman',
  randomWord: 'Guess the Word',
  statistics: 'Statistics',
  /** The pictures that an install prompt shows. */
  scenes: { word: 'Guess the Word, three turns in', hangman: 'Hangman, in the dark theme' },
};
