import type { JSX } from 'preact';
import { CLASS_TEXT as TEXT } from '#text/classroom.ts';
import { decimal } from '#text/locale.ts';
import { languageCodeOf } from '../../../../shared/game/language.ts';
import { spendingOf } from '../../../game/spending.ts';
import type { Made } from '../../../storage/made-links.ts';
import { againHref } from '../addresses.ts';
import { hardestOf, type WordColumn } from './register.ts';

export function Hardest({ made, columns }: { made: Made; columns: WordColumn[] }): JSX.Element | null {
  const hardest = hardestOf(made.round, columns);
  if (hardest.length === 0) return null;

  function why({ played, solved, hinted, spent }: WordColumn): string {
    if (solved < played) return TEXT.missedBy(played - solved, played);
    if (hinted > 0) return TEXT.hintedBy(hinted, played);
    return TEXT.onAverage[spendingOf(made.round.mode)](decimal(spent / played));
  }

  const entries = hardest.map(({ entry }) => entry);
  return (
    <section class="hardest">
      <h2>{TEXT.hardest}</h2>
      <ol>
        {hardest.map((column) => (
          <li key={column.entry} style={{ '--missed': `${100 - (100 * column.solved) / column.played}%` }}>
            <b lang={languageCodeOf(made.round)} translate={false}>
              {column.secret}
            </b>{' '}
            <span>{why(column)}</span>
          </li>
        ))}
      </ol>
      <a class="button on-screen" href={againHref(made.id, entries)}>
        {TEXT.again}
      </a>
    </section>
  );
}
