import { monthAndYear } from '../text.ts';

export const LOOK_NAMES = {
  won: 'Won',
  late: 'Won late',
  lost: 'Lost',
  left: 'Unfinished',
  unplayed: 'Not played',
};

export const ARCHIVE_TEXT = {
  lead: 'Every daily since the first. Pick a day to play it, or to see how it went.',
  month: 'Month',
  earlier: 'Earlier month',
  later: 'Later month',
  monthName: monthAndYear,
  weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
  key: 'Key',
} as const;
