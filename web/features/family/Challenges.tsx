import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FAMILY_TEXT as TEXT } from '#text/family.ts';
import { listed } from '#text/locale.ts';
import { groupBy } from '../../../shared/solver/lists.ts';
import { tableHref } from '../../game/daily/addresses.ts';
import { useStored } from '../../game/use-stored.ts';
import { bySeen, CHALLENGE, results, topicOf } from '../../storage/results.ts';
import { type Circle, isShown } from './circle.ts';
import { findPuzzle } from './find-puzzle.ts';

const AT_ONCE = 5;

/** The challenges that results have come back from, latest first. They score no points. */
export function Challenges({ circle }: { circle: Circle }): JSX.Element | null {
  const [shown, setShown] = useState(AT_ONCE);
  const { value } = useStored(async () => {
    const sent = (await results.all(CHALLENGE))
      .sort(bySeen)
      .reverse()
      .flatMap(({ result }) => {
        const person = circle.bySender.get(result.sender);
        return person && isShown(person) ? { topic: topicOf(result.about), name: person.label } : [];
      });
    const topics = [...groupBy(sent, ({ topic }) => topic)];
    const rows = topics.slice(0, shown).map(async ([topic, group]) => {
      const names = listed([...new Set(group.map(({ name }) => name))]);
      return { topic, names, title: (await findPuzzle(topic, undefined)).title };
    });
    return { rows: await Promise.all(rows), hasMore: topics.length > shown };
  }, [circle, shown]);
  if (!value?.rows.length) return null;
  return (
    <>
      <h2>{TEXT.challenges}</h2>
      <ul class="people">
        {value.rows.map(({ topic, title, names }) => (
          <li key={topic}>
            <a href={tableHref(topic)}>{title}</a>
            <span class="help" translate={false}>
              {names}
            </span>
          </li>
        ))}
      </ul>
      {value.hasMore && (
        <button type="button" class="button" onClick={() => setShown(2 * shown)}>
          {TEXT.more}
        </button>
      )}
    </>
  );
}
