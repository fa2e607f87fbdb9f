/** The API's own sentences. Another language has `export const REFUSALS: Sentences = { … }` here. */
export { REFUSALS } from '../../../shared/text/refusals.ts';

export const FAILURE_TEXT = {
  inEntry: (number: number, sentence: string) => `Entry ${number}: ${sentence}`,
  notOpen: (date: string) => `No daily is open for ${date}.`,
  cutShort: 'This link was cut short.',
  newerLink: 'This link was made by a newer version of the game.',
  alteredLink: 'This link was altered, or was not made by this server.',
  alteredToken: 'This token was altered, or was not made by this server.',
  longRound: 'This round is too long for a link. Use fewer entries or shorter clues.',
  longDaily: 'This daily is too long for a link. Use fewer days or shorter clues.',
  largeRequest: 'That is more than the server accepts at once.',
  /** `detail` is in English, for whoever runs the server. */
  notConfigured: (detail: string) => `The server is not set up. ${detail}`,
  badRequest: (detail: string) => `The server could not use this request. ${detail}`,
};
