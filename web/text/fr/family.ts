export const FAMILY_TEXT = { title: 'Last Word' };
