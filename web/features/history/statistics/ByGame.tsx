import type { JSX } from 'preact';
import { STATISTICS_TEXT as TEXT } from '#text/history.ts';
import { numeral, percent } from '#text/locale.ts';
import { figuresOf, winRate } from '../../../../shared/history/figures.ts';
import type { Summary } from '../../../../shared/history/summary.ts';
import { type Group, isIn } from '../groups.ts';
import { TableHead } from './TableHead.tsx';
import './by-game.css';

export function ByGame({ groups, counted }: { groups: Group[]; counted: Summary[] }): JSX.Element | null {
  if (counted.length === 0) return null;
  const rows = groups.map((group) => ({
    ...group,
    ...figuresOf(counted.filter((game) => isIn(group, game))),
  }));
  return (
    <>
      <h2>{TEXT.byGame}</h2>
      <table class="by-game" aria-label={TEXT.byGame}>
        <TableHead columns={[TEXT.game, TEXT.played, TEXT.winRate, TEXT.bestRun]} />
        <tbody>
          {rows
            .filter(({ played }) => played > 0)
            .map((row) => (
              <tr key={row.id}>
                <th scope="row">{row.name}</th>
                <td>{numeral(row.played)}</td>
                <td>{percent(winRate(row))}</td>
                <td>{numeral(row.winsInARow.best)}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </>
  );
}
