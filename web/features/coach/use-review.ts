import { useLayoutEffect, useState } from 'preact/hooks';
import type { BoardsStep } from '../../../shared/coach/review-boards.ts';
import type { Board } from '../../../shared/game/board.ts';
import type { Game } from '../../../shared/game/game.ts';
import { askCoach } from './ask-coach.ts';
import type { Reports } from './review.worker.ts';
import { keepScores } from './scores.ts';

type ReviewState = Extract<Reports['review'], { stage: string }> | { stage: 'failed' | 'stopped' };

/** The coach's own game. Undefined while it plays. */
export type OwnGame = Board | 'failed' | undefined;

const STARTING: ReviewState = { stage: 'working', done: 0, total: 1 };

export interface Reviewing {
  state: ReviewState;
  /** On several boards, those judged so far. */
  steps: BoardsStep[];
  own: OwnGame;
  stop(): void;
  restart(): void;
}

/** Reviews a game in a worker, which lives only while there is work to do. */
export function useReview(id: string, game: Game): Reviewing {
  const [state, setState] = useState(STARTING);
  const [own, setOwn] = useState<OwnGame>(undefined);
  const [steps, setSteps] = useState<BoardsStep[]>([]);
  const hasWork = state.stage === 'working' || (state.stage === 'ready' && !own);
  useLayoutEffect(() => {
    if (!hasWork) return;
    let isReady = false;
    setSteps([]);
    const take = (report: Reports['review']): void => {
      if ('own' in report) setOwn(report.own);
      else if ('steps' in report) setSteps((earlier) => [...earlier, ...report.steps]);
      else setState(report);
      if (!('review' in report)) return;
      isReady = true;
      keepScores(id, game, report.review);
    };
    return askCoach('review', game, take, () => (isReady ? setOwn('failed') : setState({ stage: 'failed' })));
  }, [id, game, hasWork]);
  return { state, steps, own, stop: () => setState({ stage: 'stopped' }), restart: () => setState(STARTING) };
}
