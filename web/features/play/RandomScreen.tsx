import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MODE_RULES, type Mode } from '../../../shared/game/modes.ts';
import { OpenGame } from '../../game/OpenGame.tsx';
import { forgetShown, lastShown, useTable } from '../../game/use-table.ts';
import { lastDeal } from '../../storage/last-deal.ts';
import { newSavedGame } from '../../storage/saved-game.ts';
import { settings } from '../../storage/settings.ts';
import { useCell } from '../../ui/use-cell.ts';

/** The mode's game in progress, or else a new one with the last options. */
export function RandomScreen({ mode }: { mode: Mode }): JSX.Element {
  const [round, setRound] = useState(0);
  const again = (): void => {
    forgetShown();
    setRound(round + 1);
  };
  return <RandomGame key={round} mode={mode} again={again} />;
}

function RandomGame({ mode, again }: { mode: Mode; again(): void }): JSX.Element {
  useCell(settings);
  const deal = lastDeal(mode);
  const table = useTable(() => newSavedGame({ slot: { of: 'mode', mode }, deal }, lastShown()), deal);
  const { secrets, choosesLives } = MODE_RULES[mode];
  return <OpenGame table={table} hasOptions={secrets === 'words' || choosesLives} again={again} />;
}
