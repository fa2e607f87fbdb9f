// How a result names its puzzle and its sender.
import { idOfLink } from '../links/link.ts';
import { DIGITS } from './bits.ts';

export const SHORT_ID = 8;
export const SENDER_ID = 7;

/** Names a challenge, a round or an own daily to a reader who may not have it. */
export const shortIdOf = (link: string): string => idOfLink(link).slice(0, SHORT_ID);

/** An own daily's series is this, and then the short id of its link. */
export const OWN_SERIES = 'own-';

export const newSenderId = (random: () => number): string =>
  Array.from({ length: SENDER_ID }, () => DIGITS.charAt(random() * DIGITS.length)).join('');
