export const DAY_TEXT = {
  newDay: 'A new day has begun.',
  finishYesterday: 'Finish yesterday’s puzzle',
  playToday: 'Play today’s puzzle',
} as const;
