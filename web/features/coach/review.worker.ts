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
  /** The coach's own game comes last, so that the notes need not wait for it. Several boards' steps come in batches. */
  review:
    | { stage: 'working'; done: number; total: number }
    | { steps: BoardsStep[] }
    | { stage: 'ready'; review: Review | BoardsReview }
    | { own: Board };
  scores: Scores;
}

export interface Request {
  wanted: keyof Reports;
  game: Game;
}

/** After the first step. Drawing each as it comes would take the processor from the coach. */
const BATCH_MS = 200;
const DRAWING_MS = 50;

const report = (state: Reports['review']): void => postMessage(state);

/** Then stands back while the notes are drawn, which the coach's own game would hold up on a device with few cores. */
function reportReady(review: Review | BoardsReview): Promise<void> {
  report({ stage: 'ready', review });
  return new Promise((resolve) => setTimeout(resolve, DRAWING_MS));
}

async function answer({ wanted, game }: Request): Promise<void> {
  const lexicon = lexiconOf(game.rules);
  if (wanted === 'scores') {
    const { skill, luck } = await (game.rules.boards ? reviewBoards : review)(game, lexicon);
    return postMessage({ skill, luck } satisfies Scores);
  }
  if (game.rules.boards) {
    const steps: BoardsStep[] = [];
    let toldAt = -Infinity;
    const tell = (): void => {
      report({ steps: steps.splice(0) });
      toldAt = performance.now();
    };
    const result = await reviewBoards(game, lexicon, (step) => {
      steps.push(step);
      if (performance.now() - toldAt > BATCH_MS) tell();
    });
    tell();
    await reportReady(result);
    return report({ own: await ownBoards(game, lexicon) });
  }
  const result = await review(game, lexicon, (done, total) => report({ stage: 'working', done, total }));
  await reportReady(result);
  report({ own: await ownGame(game, lexicon) });
}

// An uncaught error reaches the console, and the page as the worker's `error` event.
addEventListener('message', ({ data }: MessageEvent<Request>) => answer(data).catch(reportError));
