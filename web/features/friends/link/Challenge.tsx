import type { JSX } from 'preact';
import { LINK_TEXT as TEXT } from '#text/friends.ts';
import { OpenGame } from '../../../game/OpenGame.tsx';
import { useTable } from '../../../game/use-table.ts';
import { newSavedGame } from '../../../storage/saved-game.ts';
import { startOf, type Visit } from './visit.ts';

export function Challenge({ link, visit }: { link: string; visit: Visit }): JSX.Element {
  const { from, title, entries } = visit.opened;
  const table = useTable(() => newSavedGame(startOf(link, visit, 0)));
  const { mode, boards } = entries[0]?.deal ?? {};
  const reply = (
    <a class="button" href={`#/challenge/${mode}${boards ? `/${boards}` : ''}`}>
      {TEXT.reply}
    </a>
  );
  return <OpenGame table={table} heading={from ? TEXT.from(from) : (title ?? TEXT.challenge)} next={reply} />;
}
