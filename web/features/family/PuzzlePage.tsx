import type { JSX } from 'preact';
import { FAMILY_TEXT as TEXT } from '#text/family.ts';
import { tableHref } from '../../game/daily/addresses.ts';
import { useStored } from '../../game/use-stored.ts';
import { Page } from '../../ui/Page.tsx';
import { Comparison } from './Comparison.tsx';
import type { Circle } from './circle.ts';
import { findPuzzle } from './find-puzzle.ts';
import type { Coach } from './OthersIfAny.tsx';
import { readOthers } from './read-results.ts';

interface PuzzlePageProps {
  circle: Circle;
  topic: string;
  /** A challenge has none. */
  date: string | undefined;
  Coach: Coach;
}

/** Everyone's results for one day, or for one challenge. */
export function PuzzlePage({ circle, topic, date, Coach }: PuzzlePageProps): JSX.Element | null {
  const { value } = useStored(
    () => Promise.all([findPuzzle(topic, date), readOthers(circle, topic, date)]),
    [circle],
  );
  if (!value) return null;
  const [{ title, href, answer, mine }, entries] = value;
  return (
    <Page title={title}>
      {!href && !answer && <p class="aside">{date ? TEXT.lacksDaily : TEXT.lacksChallenge}</p>}
      {href && !answer && entries.length > 0 && <p class="aside">{TEXT.finishFirst}</p>}
      <div class="buttons">
        {href && !answer && (
          <a class="button primary" href={href}>
            {TEXT.play}
          </a>
        )}
        <a class="button" href={date ? tableHref(topic) : '#/table'}>
          {TEXT.title}
        </a>
      </div>
      {entries.length === 0 && <p class="help">{TEXT.nobodyYet}</p>}
      <Comparison entries={entries} answer={answer} mine={mine} Coach={Coach} />
    </Page>
  );
}
