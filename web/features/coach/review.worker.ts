import { ownBoards } from '../../../shared/coach/own-boards.ts';
import { ownGame } from '../../../shared/coach/own-game.ts';
import { type Review, review } from '../../../shared/coach/review.ts';
import { type BoardsReview, type BoardsStep, reviewBoards } from '../../../shared/coach/review-boards.ts';
import type { Board } from '../../../shared/game/board.ts';
import type { Game } from '../../../shared/game/game.ts';
import { lexiconOf } from '../../table/lexicon.ts';
import type { Scores } from './scores.ts';

/** What the worker reports for each thing that it can be asked. */
export interface Reports {
  /** The coach's own game comes last, so that the notes need not wait for it. Several boards' steps come singly. */
  review:
    | { stage: 'working'; done: number; total: number }
    | { step: BoardsStep }
    | { stage: 'ready'; review: Review | BoardsReview }
    | { own: Board };
  scores: Scores;
}

export interface Request {
  wanted: keyof Reports;
  game: Game;
}

async function answer({ wanted, game }: Request): Promise<void> {
  const lexicon = lexiconOf(game.rules);
  if (wanted === 'scores') {
    const { skill, luck } = await (game.rules.boards ? reviewBoards : review)(game, lexicon);
    return postMessage({ skill, luck } satisfies Scores);
  }
  const report = (state: Reports['review']): void => postMessage(state);
  if (game.rules.boards) {
    report({ stage: 'ready', review: await reviewBoards(game, lexicon, (step) => report({ step })) });
    return report({ own: await ownBoards(game, lexicon) });
  }
  const result = await review(game, lexicon, (done, total) => report({ stage: 'working', done, total }));
  report({ stage: 'ready', review: result });
  report({ own: await ownGame(game, lexicon) });
}

// An uncaught error reaches the console, and the page as the worker's `error` event.
addEventListener('message', ({ data }: MessageEvent<Request>) => answer(data).catch(reportError));
