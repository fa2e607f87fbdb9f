export const EMBED_TEXT = { title: 'Last Word' };
