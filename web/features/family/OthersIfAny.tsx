import type { ComponentType, JSX } from 'preact';
import type { Game } from '../../../shared/game/game.ts';
import { useStored } from '../../game/use-stored.ts';
import { inStore } from '../../storage/database.ts';
import type { SavedGame } from '../../storage/saved-game.ts';

/** Draws a game's skill and luck. The app hands it in, since the coach is another feature. */
export type Coach = ComponentType<{ game: Game; scores?: SavedGame['scores'] }>;

export interface OthersProps {
  saved: SavedGame;
  Coach: Coach;
}

/** The family's part in an ending. A player who has no results of others never downloads it. */
export function OthersIfAny(props: OthersProps): JSX.Element | null {
  const { value: loaded } = useStored(
    async () =>
      (await inStore('results', 'readonly', (store) => store.getKey(IDBKeyRange.lowerBound('')))) &&
      import('./Others.tsx'),
  );
  return loaded ? <loaded.Others {...props} /> : null;
}
