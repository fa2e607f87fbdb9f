export const RESULTS_TEXT = { title: 'Last Word' };
