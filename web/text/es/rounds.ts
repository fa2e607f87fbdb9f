export const ROUNDS_TEXT = { title: 'Last Word' };
