import type { JSX } from 'preact';
import { TOOL_TEXT } from '#text/game.ts';
import { OpenGame } from '../../game/OpenGame.tsx';
import { dayName } from '../../game/series-name.ts';
import { useTable } from '../../game/use-table.ts';
import type { ScreenProps } from '../../lib/route.ts';
import { today } from '../../lib/today.ts';
import { dailyOfGame } from '../../storage/own-game.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { findGame } from '../../table/find.ts';
import { NotFound } from '../../ui/NotFound.tsx';
import { useAsync } from '../../ui/use-async.ts';

/** Any game in the log, by its id. */
export function PastGameScreen({ path: [id = ''] }: ScreenProps): JSX.Element | null {
  const { done, value: saved } = useAsync(() => findGame(id));
  if (!done) return null;
  return saved ? <PastGame saved={saved} /> : <NotFound message={TOOL_TEXT.noGame} />;
}

function PastGame({ saved }: { saved: SavedGame }): JSX.Element {
  const daily = dailyOfGame(saved);
  const heading = daily?.series.own ? dayName(daily.series, daily.date, today.value) : saved.note?.title;
  return <OpenGame table={useTable(() => saved)} heading={heading} />;
}
