import type { JSX } from 'preact';
import { ARCHIVE_TEXT as TEXT } from '#text/history.ts';
import { OWN_DAILY_TEXT } from '#text/own-daily.ts';
import { isOwnSeriesId } from '../../../../shared/own-series.ts';
import { dailiesIn, seriesWithId } from '../../../../shared/series.ts';
import { archiveHref } from '../../../game/daily/addresses.ts';
import { OwnDailyList } from '../../../game/daily/OwnDailyList.tsx';
import { WordsChoice } from '../../../game/WordsChoice.tsx';
import { dailyHref } from '../../../lib/addresses.ts';
import type { ScreenProps } from '../../../lib/route.ts';
import { today } from '../../../lib/today.ts';
import { inWordLanguage } from '../../../storage/languages.ts';
import { settings } from '../../../storage/settings.ts';
import { Page } from '../../../ui/Page.tsx';
import { useCell } from '../../../ui/use-cell.ts';
import { Calendars } from './Calendars.tsx';
import { monthsUpTo } from './months.ts';
import { OwnArchive } from './OwnArchive.tsx';

/** The address may name one daily. */
export function ArchiveScreen({ path: [id = ''] }: ScreenProps): JSX.Element {
  useCell(settings);
  const months = monthsUpTo(useCell(today));
  if (isOwnSeriesId(id)) return <OwnArchive id={id} />;
  const series = seriesWithId(id);
  return (
    <Page title={TEXT.title} lead={TEXT.lead}>
      <Calendars
        dailies={series ? [series] : dailiesIn(inWordLanguage())}
        months={months}
        embedOf={dailyHref}
      />
      {!series && <WordsChoice />}
      <OwnDailyList title={OWN_DAILY_TEXT.others} hrefOf={archiveHref} />
    </Page>
  );
}
