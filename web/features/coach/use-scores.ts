import { useEffect, useState } from 'preact/hooks';
import type { SavedGame } from '../../storage/saved-game.ts';
import { type Scores, scoresOf } from './scores.ts';

/** A finished game's skill and luck. Undefined while they are worked out, and empty where there are none. */
export function useScores(saved: SavedGame): Scores | undefined {
  const { id, finished, scores: stored } = saved;
  const [found, setFound] = useState<{ id: string; scores: Scores }>();
  const isWanted = Boolean(finished) && !stored;
  useEffect(() => {
    if (isWanted) scoresOf(saved).then((scores) => setFound({ id, scores }));
  }, [id, isWanted]);
  return stored ?? (found?.id === id ? found.scores : undefined);
}
