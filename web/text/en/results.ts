export const RESULT_FAULTS = {
  'cut-short': 'That result’s link was cut short, so nothing was added. Ask for the whole link.',
  altered: 'That result’s link was changed or damaged, so nothing was added. Ask for it again.',
  oversized: 'That link is too long to be a result, so nothing was added.',
  newer: 'That result comes from a newer Last Word, so nothing was added. Update this one, and try again.',
};
