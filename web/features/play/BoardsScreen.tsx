import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type BoardCount, boardCountOf } from '../../../shared/game/board-counts.ts';
import { BoardsGame } from '../../game/boards/BoardsGame.tsx';
import { forgetShown, lastShown, useTable } from '../../game/use-table.ts';
import type { ScreenProps } from '../../lib/route.ts';
import { boardsLength } from '../../storage/boards-length.ts';
import { inWordLanguage } from '../../storage/languages.ts';
import { newSavedGame } from '../../storage/saved-game.ts';
import { settings } from '../../storage/settings.ts';
import { useCell } from '../../ui/use-cell.ts';

/** The game in progress with that many boards, or else a new one. */
export function BoardsScreen({
  path: [count = '4'],
  notFound,
}: ScreenProps & { notFound: JSX.Element }): JSX.Element {
  const [round, setRound] = useState(0);
  const again = (): void => {
    forgetShown();
    setRound(round + 1);
  };
  // A chat app may have stuck a full stop to the link.
  const boards = boardCountOf(Number.parseInt(count, 10));
  return boards ? <RandomBoards key={round} boards={boards} again={again} /> : notFound;
}

function RandomBoards({ boards, again }: { boards: BoardCount; again(): void }): JSX.Element {
  useCell(settings);
  const deal = {
    mode: 'guess-the-word',
    ...inWordLanguage(),
    boards,
    length: useCell(boardsLength),
  } as const;
  const slot = { of: 'mode', mode: `boards-${boards}` } as const;
  const table = useTable(() => newSavedGame({ slot, deal }, lastShown()), deal);
  return <BoardsGame table={table} hasOptions again={again} />;
}
