import type { JSX } from 'preact';
import { SET_TEXT as TEXT } from '#text/friends.ts';
import { countEntries } from '../../../../shared/lists/entries.ts';
import { loadLists } from '../../../storage/lists.ts';
import { useAsync } from '../../../ui/use-async.ts';
import '../friends.css';

export function WhichList({
  hrefOf,
  ifNone,
}: {
  hrefOf(list: string): string;
  ifNone: string;
}): JSX.Element | null {
  const { done, value: { lists = [] } = {} } = useAsync(loadLists);
  if (!done) return null;
  return (
    <>
      {lists.length === 0 ? (
        <p>{ifNone}</p>
      ) : (
        <ul class="ways" aria-label={TEXT.whichList}>
          {lists.map(({ id, title, entries }) => (
            <li key={id}>
              <a href={hrefOf(id)}>
                <b>{title}</b> <span class="help">{TEXT.size(countEntries(entries))}</span>
              </a>
            </li>
          ))}
        </ul>
      )}
      <div class="buttons">
        <a class={lists.length === 0 ? 'button primary' : 'button'} href="#/lists">
          {TEXT.addList}
        </a>
      </div>
    </>
  );
}
