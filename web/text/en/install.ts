export const INSTALL_TEXT = {
  title: 'Install Last Word',
  lead: 'One tap to play, the whole screen, and the dailies even with no signal.',
  install: 'Install',
  how: 'Show me how',
  installed: 'Last Word is installed on this device.',
  nudge: 'Keep Last Word one tap away.',
  decline: 'Do not offer to install again',

  withButton: 'It takes about a megabyte, and your games and settings come with it.',
  fromMenu:
    'Look in your browser’s menu for “Install”, “Add to Home screen” or “Add to Dock”. Where there is none, a bookmark will do.',
  moveHistory: 'If the app starts empty, bring your history along',

  steps: {
    copy: {
      title: 'Copy your history',
      text: 'The app starts empty: it cannot see the games that you played in this browser.',
    },
    save: {
      title: 'Save your history as a file',
      text: 'The app starts empty, and your history is too long to copy and paste.',
    },
    choose: {
      title: 'Open it, and choose the file',
      text: 'Tap “Bring your history” above the board, and then “Choose a file”. Your streaks carry on.',
    },
    add: {
      title: 'Add it to the Home Screen',
      text: 'Tap the browser’s Share button, which may be under its menu, and then “Add to Home Screen”.',
    },
    paste: {
      title: 'Open it, and paste',
      text: 'Tap “Bring your history” above the board, and paste. Your streaks carry on.',
    },
  },
  gathering: 'Gathering your games…',
  saveHistory: 'Go to your history',
  copyHistory: 'Copy my history',
  safariForgets:
    'Safari clears a site’s history after a week without a visit. It leaves an installed app alone.',
  keep: {
    warning: 'This browser deletes what you save here after a week without a visit.',
    install: 'Install the app',
    save: 'Save a copy',
  },

  playedBefore: 'Played before?',
  bringHistory: 'Bring your history',
};
