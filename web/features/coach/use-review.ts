import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../../shared/game/game.ts';
import { askCoach } from './ask-coach.ts';
import type { Reports } from './review.worker.ts';
import { keepScores } from './scores.ts';

type ReviewState = Reports['review'] | { stage: 'failed' | 'stopped' };

const STARTING: ReviewState = { stage: 'working', done: 0, total: 1 };

interface Reviewing {
  state: ReviewState;
  stop(): void;
  restart(): void;
}

/** Reviews a game in a worker, which lives only while there is work to do. */
export function useReview(id: string, game: Game): Reviewing {
  const [state, setState] = useState(STARTING);
  const isWorking = state.stage === 'working';
  useLayoutEffect(() => {
    if (!isWorking) return;
    const take = (report: Reports['review']): void => {
      setState(report);
      if (report.stage === 'ready') keepScores(id, game, report.review);
    };
    return askCoach('review', game, take, () => setState({ stage: 'failed' }));
  }, [id, game, isWorking]);
  return { state, stop: () => setState({ stage: 'stopped' }), restart: () => setState(STARTING) };
}
