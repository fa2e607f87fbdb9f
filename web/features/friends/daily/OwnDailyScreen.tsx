import type { JSX } from 'preact';
import { SET_TEXT } from '#text/friends.ts';
import { SET_DAILY_TEXT as TEXT } from '#text/own-daily.ts';
import { commonDeal } from '../../../../shared/links/rules.ts';
import { isOwnSeriesId, ownSeriesId } from '../../../../shared/own-series.ts';
import { OWN_SERIES } from '../../../../shared/results/ids.ts';
import { linkPageHref } from '../../../game/daily/addresses.ts';
import { OwnDailyList } from '../../../game/daily/OwnDailyList.tsx';
import { WithDaily } from '../../../game/daily/WithDaily.tsx';
import type { ScreenProps } from '../../../lib/route.ts';
import { loadList } from '../../../storage/lists.ts';
import { type Made, madeLinks } from '../../../storage/made-links.ts';
import { joinDaily, ownDailies } from '../../../storage/own-dailies.ts';
import { NotFound } from '../../../ui/NotFound.tsx';
import { Page } from '../../../ui/Page.tsx';
import { useAsync } from '../../../ui/use-async.ts';
import { WhichList } from '../set/WhichList.tsx';
import { DailyForm } from './DailyForm.tsx';
import { DailyLink } from './DailyLink.tsx';

/** The address may name a list to make a daily of, or a daily to show the link of. */
export function OwnDailyScreen({ path: [id] }: ScreenProps): JSX.Element {
  if (!id) return <Overview />;
  return isOwnSeriesId(id) ? <LinkOf id={id} /> : <FormOf id={id} />;
}

/** Puts a daily that was made here on Today, the first time that it is seen. */
async function takeUp(made: Made | undefined): Promise<void> {
  if (!made?.round.start || (await ownDailies.find(ownSeriesId(made.link)))) return;
  const { link, round } = made;
  await joinDaily(link, { ...round, days: round.entries.length, deal: commonDeal(round) }, true);
}

function Overview(): JSX.Element {
  // The setter may have left the form before the link came.
  useAsync(async () => Promise.all((await madeLinks.findAll()).map(takeUp)));
  return (
    <Page title={TEXT.title} lead={TEXT.lead}>
      <OwnDailyList title={TEXT.kept} hrefOf={linkPageHref} />
      <h2>{TEXT.fromList}</h2>
      <WhichList hrefOf={(list) => `#/own-daily/${list}`} ifNone={TEXT.noLists} />
    </Page>
  );
}

function LinkOf({ id }: { id: string }): JSX.Element | null {
  const { done } = useAsync(() => madeLinks.find(id.slice(OWN_SERIES.length)).then(takeUp));
  return done ? <WithDaily id={id}>{(daily) => <DailyLink daily={daily} />}</WithDaily> : null;
}

function FormOf({ id }: { id: string }): JSX.Element | null {
  const { done, value: list } = useAsync(() => loadList(id));
  if (!done) return null;
  return list ? <DailyForm list={list} /> : <NotFound message={SET_TEXT.noList} />;
}
