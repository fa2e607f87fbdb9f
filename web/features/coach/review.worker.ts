import { type Review, review } from '../../../shared/coach/review.ts';
import type { Game } from '../../../shared/game/game.ts';
import { lexiconOf } from '../../table/lexicon.ts';

export type ReviewState =
  | { stage: 'working'; done: number; total: number }
  | { stage: 'ready'; review: Review }
  | { stage: 'failed' | 'stopped' };

const report = (state: ReviewState): void => postMessage(state);

addEventListener('message', ({ data: game }: MessageEvent<Game>) => {
  review(game, lexiconOf(game.rules), (done, total) => report({ stage: 'working', done, total })).then(
    (result) => report({ stage: 'ready', review: result }),
    // An uncaught error reaches the console, and the page as the worker's `error` event.
    reportError,
  );
});
