import type { JSX } from 'preact';
import { LINK_TEXT as TEXT } from '#text/friends.ts';
import { OpenGame } from '../../../game/OpenGame.tsx';
import { useTable } from '../../../game/use-table.ts';
import { isOwnLink } from '../../../storage/own-links.ts';
import { newSavedGame } from '../../../storage/saved-game.ts';
import { Listen } from './Listen.tsx';
import { dealOf, type OpenVisit, startOf } from './visit.ts';

export function Challenge({ visit }: { visit: OpenVisit }): JSX.Element {
  const { link, opened } = visit;
  const { from, title } = opened;
  const table = useTable(() =>
    newSavedGame(startOf(visit, 0, { of: isOwnLink(link) ? 'own-challenge' : 'challenge', link })),
  );
  const { mode, boards } = dealOf(opened);
  const reply = (
    <a class="button" href={`#/challenge/${mode}${boards ? `/${boards}` : ''}`}>
      {TEXT.reply}
    </a>
  );
  return (
    <>
      {opened.sayAloud && <Listen opened={opened} at={0} />}
      <OpenGame table={table} heading={from ? TEXT.from(from) : (title ?? TEXT.challenge)} next={reply} />
    </>
  );
}
