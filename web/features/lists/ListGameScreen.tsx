import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LISTS_TEXT } from '#text/lists.ts';
import type { Mode } from '../../../shared/game/modes.ts';
import { OpenGame } from '../../game/OpenGame.tsx';
import { forgetShown, lastShown, useTable } from '../../game/use-table.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { findGame } from '../../table/find.ts';
import { useAsync } from '../../ui/use-async.ts';
import { DeadEnd } from './DeadEnd.tsx';
import { nextGame } from './next-game.ts';

export function ListGameScreen({ id, mode }: { id: string; mode: Mode }): JSX.Element | null {
  const [round, setRound] = useState(0);
  const { done, value: game = LISTS_TEXT.cannotOpen } = useAsync(async () => {
    const shown = await findGame(lastShown() ?? '');
    return shown?.finished ? shown : nextGame(id, mode);
  }, [round]);
  const again = (): void => {
    forgetShown();
    setRound(round + 1);
  };
  if (!done) return null;
  if (typeof game === 'string') return <DeadEnd message={game} />;
  return <ListGame key={game.id} game={game} again={again} />;
}

function ListGame({ game, again }: { game: SavedGame; again(): void }): JSX.Element {
  const table = useTable(() => game);
  // The list's own clue says what it meant by the word, which the dictionary may not.
  table.definition = game.note?.clue;
  const back = (
    <a class="button" href="#/lists">
      {LISTS_TEXT.title}
    </a>
  );
  return <OpenGame table={table} heading={game.note?.title} again={again} next={back} />;
}
