import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../../shared/game/game.ts';
import { Glance } from './Glance.tsx';
import { type Scores, workOut } from './scores.ts';

const known = new Map<string, Scores>();
/** One game at a time, so that a large family does not start a dozen workers. */
let queue: Promise<unknown> = Promise.resolve();

/** Skill and luck for a finished game that is not in the log. They are worked out only while it is drawn. */
export function GameGlance({ game, scores }: { game: Game; scores?: Scores | undefined }): JSX.Element {
  const key = JSON.stringify(game);
  const [settled, setSettled] = useState('');
  useEffect(() => {
    let isWanted = !scores;
    queue = queue.then(async () => {
      // A coach that cannot be loaded gives no scores, and is asked again next time.
      const found = isWanted && !known.has(key) && (await workOut(game).catch(() => undefined));
      if (found) known.set(key, found);
      if (isWanted) setSettled(key);
    });
    return () => {
      isWanted = false;
    };
  }, [key]);
  return <Glance scores={scores ?? known.get(key) ?? (settled === key ? {} : undefined)} />;
}
