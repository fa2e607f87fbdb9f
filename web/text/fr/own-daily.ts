export const OWN_DAILY_TEXT = { title: 'Last Word' };
