export const CLASS_TEXT = { title: 'Last Word' };
