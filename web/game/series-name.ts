import { BOARDS_TEXT } from '#text/boards.ts';
import { DAILY_NAMES, PLAY_TEXT } from '#text/first.ts';
import { OWN_DAILY_TEXT } from '#text/own-daily.ts';
import { kindNameOf } from '../../shared/game/modes.ts';
import { numberIn, type Series } from '../../shared/series.ts';
import { isolated } from '../lib/isolated.ts';
import { foreignName, joined } from './heading.ts';

/** An own daily's title, or a built-in one's name with its language, unless that is the interface's. */
export const seriesName = ({ rules, own }: Series): string =>
  own
    ? own.title || OWN_DAILY_TEXT.untitled
    : joined([rules.boards ? BOARDS_TEXT.daily : DAILY_NAMES[kindNameOf(rules)], foreignName(rules)]);

/** One puzzle, with its date unless that is today. A title written from the right must not draw the number to it. */
export const dayName = (series: Series, date: string, today = date): string =>
  joined([
    isolated(seriesName(series)),
    PLAY_TEXT.number(numberIn(series, date)),
    date !== today && PLAY_TEXT.date(date),
  ]);
