import { Kept } from '../../storage/kept.ts';

/** Whether the player's results carry skill and luck. Not until they choose so. */
export const withScores = new Kept('last-word.share-scores.1', (stored) => stored === true);
