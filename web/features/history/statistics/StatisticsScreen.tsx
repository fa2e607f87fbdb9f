import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { UI_TEXT } from '#text/common.ts';
import { APP_TEXT } from '#text/first.ts';
import { HISTORY_TEXT, STATISTICS_TEXT as TEXT } from '#text/history.ts';
import { figuresOf } from '../../../../shared/history/figures.ts';
import { byTime, countedOf, type Summary } from '../../../../shared/history/summary.ts';
import type { ScreenProps } from '../../../lib/route.ts';
import { wordLanguage } from '../../../storage/languages.ts';
import { Page } from '../../../ui/Page.tsx';
import { usePlace } from '../../../ui/use-place.ts';
import { GROUPS, groupOf, groupsFor, isIn } from '../groups.ts';
import { useSummaries } from '../use-summaries.ts';
import { ByGame } from './ByGame.tsx';
import { Chart } from './Chart.tsx';
import { Filters, type View } from './Filters.tsx';
import { Habits } from './Habits.tsx';
import { Headline } from './Headline.tsx';
import { Openers } from './Openers.tsx';
import { PastGames } from './PastGames.tsx';
import { Trend } from './Trend.tsx';
import './statistics.css';

/** The address may name the group to begin with. */
export function StatisticsScreen({ path: [id] }: ScreenProps): JSX.Element {
  const { summaries: games, unreadable = 0, isBlocked } = useSummaries() ?? {};
  return (
    <Page title={APP_TEXT.statistics}>
      {isBlocked && <p class="aside">{HISTORY_TEXT.blocked}</p>}
      {unreadable > 0 && <p class="aside">{TEXT.unreadable(unreadable)}</p>}
      {games && (games.length > 0 ? <Statistics games={games} asked={id} /> : <Empty />)}
    </Page>
  );
}

function latestOf(games: Summary[]): Summary | undefined {
  let latest: Summary | undefined;
  for (const game of games)
    if (game.outcome !== 'left' && (!latest || byTime(latest, game) < 0)) latest = game;
  return latest;
}

function Statistics({ games, asked }: { games: Summary[]; asked: string | undefined }): JSX.Element {
  const latest = useMemo(() => latestOf(games), [games]);
  // Coming back from a past game finds the same place.
  const [view, show] = usePlace<View>('view', { group: asked ?? (latest && groupOf(latest).id), page: 0 });

  const { length, page } = view;
  const groups = useMemo(() => groupsFor(games, wordLanguage()), [games]);
  const group = [...groups, ...GROUPS].find(({ id }) => id === view.group);
  // Only these are sorted, since sorting a long history takes longer than all its figures.
  const inGroup = useMemo(
    () => games.filter((game) => !group || isIn(group, game)).sort(byTime),
    [games, group],
  );
  const shown = length ? inGroup.filter((game) => game.length === length) : inGroup;
  const counted = countedOf(shown);
  const figures = figuresOf(counted);
  const lengths = group ? [...new Set(inGroup.map((game) => game.length))].sort((a, b) => a - b) : [];

  return (
    <>
      <Filters
        view={view}
        groups={group && !groups.includes(group) ? [...groups, group] : groups}
        lengths={lengths}
        onChange={show}
      />
      <Headline figures={figures} series={group?.series} games={inGroup} />
      {group ? (
        <Chart mode={group.mode} boards={group.boards} figures={figures} latest={counted.at(-1)} />
      ) : (
        <ByGame groups={groups} counted={counted} />
      )}
      <Habits mode={group?.mode} counted={counted} />
      <Trend counted={counted} />
      <Openers counted={counted} />
      <PastGames games={shown} counted={counted} page={page} onPage={(to) => show({ ...view, page: to })} />
      <p>
        <a href="#/backup">{TEXT.backup}</a>
      </p>
    </>
  );
}

function Empty(): JSX.Element {
  return (
    <div class="card no-statistics">
      <div class="blank-chart" aria-hidden="true">
        <i />
        <i />
        <i />
        <i />
      </div>
      <p>
        <b>{TEXT.emptyTitle}</b>
        {TEXT.empty}
      </p>
      <div class="buttons">
        <a class="button primary" href="#/">
          {UI_TEXT.home}
        </a>
        <a class="button" href="#/backup">
          {TEXT.bringIn}
        </a>
      </div>
    </div>
  );
}
