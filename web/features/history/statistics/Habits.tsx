import type { JSX } from 'preact';
import { STATISTICS_TEXT as TEXT } from '#text/history.ts';
import { decimal } from '#text/locale.ts';
import type { Mode } from '../../../../shared/game/modes.ts';
import { hintsTaken, meanSpent } from '../../../../shared/history/habits.ts';
import type { Summary } from '../../../../shared/history/summary.ts';
import { spendingOf } from '../../../game/spending.ts';
import { Figure } from './Headline.tsx';

/** Without a mode there is no mean, since guesses and misses do not add up. */
export function Habits({
  mode,
  counted,
}: {
  mode: Mode | undefined;
  counted: Summary[];
}): JSX.Element | null {
  if (counted.length === 0) return null;
  const mean = meanSpent(counted);
  const { hints, games } = hintsTaken(counted);
  return (
    <dl class="headline habits">
      {mode && (
        <Figure
          name={TEXT.mean[spendingOf(mode)]}
          value={mean === undefined ? '–' : decimal(mean)}
          note={TEXT.inAWin}
        />
      )}
      <Figure name={TEXT.hintsTaken} value={hints} note={TEXT.hintedGames(games, counted.length)} />
    </dl>
  );
}
