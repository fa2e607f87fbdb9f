import type { JSX } from 'preact';
import { BOARDS_ELSEWHERE } from '#text/boards.ts';
import { APP_TEXT, MODE_NAMES } from '#text/first.ts';
import { HISTORY_TEXT } from '#text/history.ts';
import { weekdayAndDate } from '#text/locale.ts';
import { KIND_HEADINGS, MODE_LINES, PLACES, TODAY_TEXT } from '#text/today.ts';
import { type KindName, MODE_RULES, MODES } from '../../../shared/game/modes.ts';
import { useStored } from '../../game/use-stored.ts';
import { WordsChoice } from '../../game/WordsChoice.tsx';
import { today } from '../../lib/today.ts';
import { wordLanguage } from '../../storage/languages.ts';
import { settings } from '../../storage/settings.ts';
import { useCell } from '../../ui/use-cell.ts';
import { useTitle } from '../../ui/use-title.ts';
import { DailyCard } from './DailyCard.tsx';
import { overviewOn } from './overview.ts';
import { type Way, Ways } from './Ways.tsx';
import { wayBackTo } from './way-back.ts';
import '../../ui/page.css';
import './today.css';

const waysOf = (kind: KindName): Way[] =>
  MODES.filter((mode) => MODE_RULES[mode].kind === kind).map((mode) => ({
    href: `#/${mode}`,
    subject: mode,
    name: MODE_NAMES[mode],
    line: MODE_LINES[mode],
  }));

/** What a kind has besides its modes. */
const VARIANTS: Record<KindName, Way[]> = {
  word: [{ href: '#/boards/4', subject: 'boards', ...BOARDS_ELSEWHERE.way }],
  hangman: [],
};

const MORE = (Object.keys(PLACES) as (keyof typeof PLACES)[]).map(
  (place): Way => ({ href: `#/${place}`, subject: place, ...PLACES[place] }),
);

export function TodayScreen(): JSX.Element {
  useTitle(APP_TEXT.today);
  const date = useCell(today);
  useCell(settings);
  const language = wordLanguage();
  const { value: overview } = useStored(() => overviewOn(date, { language }), [date, language]);
  return (
    <div class="today">
      <div class="today-head">
        <h1>{APP_TEXT.today}</h1>
        <p>{weekdayAndDate(date)}</p>
      </div>
      {/* All at once, so that no link moves from under a finger. */}
      {overview && (
        <>
          {overview.isBlocked && <p class="aside">{HISTORY_TEXT.blocked}</p>}
          <section class="today-dailies">
            <h2 class="spoken">{TODAY_TEXT.dailies}</h2>
            {[...overview.dailies].map(([series, state]) => (
              <DailyCard key={series.id} series={series} date={date} {...state} />
            ))}
          </section>
          <WordsChoice />
          {overview.underWay.length > 0 && (
            <Ways
              title={TODAY_TEXT.underWay}
              ways={overview.underWay.map((saved) => wayBackTo(saved, date))}
            />
          )}
          <div class="today-groups">
            {(Object.keys(KIND_HEADINGS) as KindName[]).map((kind) => (
              <Ways key={kind} title={KIND_HEADINGS[kind]} ways={[...waysOf(kind), ...VARIANTS[kind]]} />
            ))}
          </div>
          <Ways title={TODAY_TEXT.more} ways={MORE} />
        </>
      )}
    </div>
  );
}
