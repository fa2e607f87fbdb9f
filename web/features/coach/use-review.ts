import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../../shared/game/game.ts';
import type { ReviewState } from './review.worker.ts';

const STARTING: ReviewState = { stage: 'working', done: 0, total: 1 };

interface Reviewing {
  state: ReviewState;
  stop(): void;
  restart(): void;
}

/** Reviews a game in a worker, which lives only while there is work to do. */
export function useReview(game: Game): Reviewing {
  const [state, setState] = useState(STARTING);
  const isWorking = state.stage === 'working';
  useLayoutEffect(() => {
    if (!isWorking) return;
    const worker = new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<ReviewState>) => setState(data);
    worker.onerror = () => setState({ stage: 'failed' });
    worker.postMessage(game);
    return () => worker.terminate();
  }, [game, isWorking]);
  return { state, stop: () => setState({ stage: 'stopped' }), restart: () => setState(STARTING) };
}
