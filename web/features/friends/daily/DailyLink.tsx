import type { JSX } from 'preact';
import { ROUND_TEXT } from '#text/friends.ts';
import { OWN_DAILY_TEXT, SET_DAILY_TEXT as TEXT } from '#text/own-daily.ts';
import { lastDateOf } from '../../../../shared/own-series.ts';
import { archiveHref } from '../../../game/daily/addresses.ts';
import { Membership } from '../../../game/daily/Membership.tsx';
import { seriesName } from '../../../game/series-name.ts';
import { challengeHref, linkTo } from '../../../lib/addresses.ts';
import { type OwnDaily, ownDailies, seriesOfDaily } from '../../../storage/own-dailies.ts';
import { EmbedCode } from '../../../ui/EmbedCode.tsx';
import { Page } from '../../../ui/Page.tsx';
import { LinkCard } from '../set/LinkCard.tsx';
import { Fit } from './Fit.tsx';

/** For the setter, and for a player who brings in another. It shows no answer, so it can go on a projector. */
export function DailyLink({ daily }: { daily: OwnDaily }): JSX.Element {
  const { link, title, isSetter } = daily;
  const series = seriesOfDaily(daily);
  const { length } = linkTo(challengeHref(link));
  return (
    <Page title={seriesName(series)} lead={OWN_DAILY_TEXT.runs(series.start, lastDateOf(series))}>
      {ownDailies.isUnsaved(daily) && <p class="aside">{ROUND_TEXT.notKept}</p>}
      <p>{TEXT.sendOnce}</p>
      <Fit length={length} sentence={TEXT.length(length)} />
      <LinkCard
        link={link}
        title={title}
        tooLong={isSetter ? `${TEXT.elsewhere} ${TEXT.remake}` : TEXT.elsewhere}
      />
      <EmbedCode href={challengeHref(link)} title={seriesName(series)} />
      {isSetter && <p class="help">{OWN_DAILY_TEXT.notCounted}</p>}
      <Membership daily={daily}>
        <a class="button" href={archiveHref(series)}>
          {OWN_DAILY_TEXT.openArchive}
        </a>
        {isSetter && (
          <a class="button" href="#/own-daily">
            {TEXT.another}
          </a>
        )}
      </Membership>
    </Page>
  );
}
