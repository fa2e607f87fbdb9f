import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { FAMILY_TEXT as TEXT } from '#text/family.ts';
import { isDate } from '../../../shared/calendar.ts';
import { isOwnSeriesId } from '../../../shared/own-series.ts';
import { dailiesIn, type Series } from '../../../shared/series.ts';
import { groupBy } from '../../../shared/solver/lists.ts';
import { tableHref } from '../../game/daily/addresses.ts';
import { seriesName } from '../../game/series-name.ts';
import { useStored } from '../../game/use-stored.ts';
import type { ScreenProps } from '../../lib/route.ts';
import { inWordLanguage } from '../../storage/languages.ts';
import { loadSeries } from '../../storage/own-dailies.ts';
import { CHALLENGE } from '../../storage/results.ts';
import { NotFound } from '../../ui/NotFound.tsx';
import { Page } from '../../ui/Page.tsx';
import { Challenges } from './Challenges.tsx';
import { sweep } from './change-people.ts';
import { type Circle, inPlace, readCircle, topicsOf } from './circle.ts';
import type { Coach } from './OthersIfAny.tsx';
import { orTell } from './or-tell.ts';
import { PasteChat, ToChat } from './PasteChat.tsx';
import { Guests, People } from './People.tsx';
import { PuzzlePage } from './PuzzlePage.tsx';
import { SeriesTable } from './SeriesTable.tsx';
import './family.css';

/** `#/table`, `#/table/<series>[/<date>]` and `#/table/challenge-<short id>`. */
export function FamilyScreen({
  path: [topic, date],
  Coach,
}: ScreenProps & { Coach: Coach }): JSX.Element | null {
  const { value, error } = useStored(() => Promise.all([readCircle(), loadSeries()]));
  useEffect(() => orTell(value ? sweep(value[0]) : Promise.resolve()), [Boolean(value)]);
  if (error) return <NotFound message={TEXT.blocked} />;
  if (!value) return null;
  const [circle, known] = value;
  if (topic?.startsWith(CHALLENGE))
    return <PuzzlePage circle={circle} topic={topic} date={undefined} Coach={Coach} />;

  const series = known.find(({ id }) => id === topic);
  if (topic && !series && !isOwnSeriesId(topic)) return <NotFound />;
  if (date && !(isDate(date) && date >= (series?.start ?? ''))) return <NotFound />;
  if (topic && date) return <PuzzlePage circle={circle} topic={topic} date={date} Coach={Coach} />;
  return <Tables circle={circle} known={known} topic={topic} />;
}

/** The ids of the dailies to offer. Those that most of the family play come first, even one that this device lacks. */
function offered(circle: Circle, known: Series[]): string[] {
  const topics = inPlace(circle, 'member').flatMap((person) => topicsOf([person]));
  const played = groupBy(
    topics.filter((topic) => !topic.startsWith(CHALLENGE)),
    (topic) => topic,
  );
  const usual = [...dailiesIn(inWordLanguage()), ...known.filter(({ own }) => own && !own.isLeft)];
  const ids = new Set([...usual.map(({ id }) => id), ...played.keys()]);
  const playersOf = (id: string): number => played.get(id)?.length ?? 0;
  return [...ids].sort((a, b) => playersOf(b) - playersOf(a));
}

function Tables({
  circle,
  known,
  topic,
}: {
  circle: Circle;
  known: Series[];
  topic: string | undefined;
}): JSX.Element {
  const ids = offered(circle, known);
  const current = topic || (ids[0] as string);
  const seriesOf = (id: string): Series | undefined => known.find((series) => series.id === id);
  const series = seriesOf(current);
  const isAlone = inPlace(circle, 'member', 'hidden').length === 0;
  return (
    <Page title={TEXT.title}>
      {isAlone && <p class="aside">{TEXT.howToBegin}</p>}
      <ToChat />
      <nav class="table-dailies" aria-label={TEXT.dailies}>
        {[...new Set([...ids, current])].map((id) => {
          const each = seriesOf(id);
          return (
            <a key={id} class="pill" href={tableHref(id)} aria-current={id === current ? 'page' : undefined}>
              <bdi>{each ? seriesName(each) : TEXT.otherDaily}</bdi>
            </a>
          );
        })}
      </nav>
      {series ? (
        <SeriesTable key={series.id} circle={circle} series={series} />
      ) : (
        <p class="aside">{TEXT.lacksDaily}</p>
      )}
      <PasteChat />
      <Guests circle={circle} />
      <Challenges circle={circle} />
      <People circle={circle} />
    </Page>
  );
}
