import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LISTS_TEXT } from '#text/lists.ts';
import type { Mode } from '../../../shared/game/modes.ts';
import { joined } from '../../game/heading.ts';
import { OpenGame } from '../../game/OpenGame.tsx';
import { forgetShown, lastShown, useTable } from '../../game/use-table.ts';
import { boardOfState, type GameState, type SavedGame } from '../../storage/saved-game.ts';
import { findGame } from '../../table/find.ts';
import type { Table } from '../../table/table.ts';
import { useAsync } from '../../ui/use-async.ts';
import { useCell } from '../../ui/use-cell.ts';
import { DeadEnd } from './DeadEnd.tsx';
import { nextGame, type Progress, progressOf } from './next-game.ts';

export function ListGameScreen({ id, mode }: { id: string; mode: Mode }): JSX.Element | null {
  const [round, setRound] = useState(0);
  const { done, value = LISTS_TEXT.cannotOpen } = useAsync(async () => {
    const shown = await findGame(lastShown() ?? '');
    const game = shown?.finished ? shown : await nextGame(id, mode);
    return typeof game === 'string'
      ? game
      : { game, progress: await progressOf(id, game).catch(() => undefined) };
  }, [round]);
  const again = (): void => {
    forgetShown();
    setRound(round + 1);
  };
  if (!done) return null;
  if (typeof value === 'string') return <DeadEnd message={value} />;
  return <ListGame key={value.game.id} {...value} again={again} />;
}

function ListGame({
  game,
  progress,
  again,
}: {
  game: SavedGame;
  progress: Progress | undefined;
  again(): void;
}): JSX.Element {
  const table = useTable(() => game);
  // The list's own clue says what it meant by the word, which the dictionary may not.
  table.definition = progress?.clue ?? game.note?.clue;
  const isLong = progress && progress.total > 1;
  const next = (
    <>
      {isLong && progress.place === progress.total && <ListDone table={table} progress={progress} />}
      <a class="button" href="#/lists">
        {LISTS_TEXT.title}
      </a>
    </>
  );
  const heading = joined([isLong && LISTS_TEXT.place(progress.place, progress.total), game.note?.title]);
  return <OpenGame table={table} heading={heading} again={again} next={next} />;
}

function ListDone({ table, progress }: { table: Table; progress: Progress }): JSX.Element {
  const isWon = boardOfState(useCell(table.saved).state as GameState).status === 'won';
  return (
    <p class="list-done">
      <b>{LISTS_TEXT.done}</b> {LISTS_TEXT.solved(progress.solved + Number(isWon), progress.total)}
    </p>
  );
}
