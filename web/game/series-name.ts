import { BOARDS_TEXT } from '#text/boards.ts';
import { DAILY_NAMES } from '#text/first.ts';
import { kindNameOf } from '../../shared/game/modes.ts';
import type { Series } from '../../shared/series.ts';
import { foreignName, joined } from './heading.ts';

/** With its language, unless that is the interface's. */
export const seriesName = ({ rules }: Series): string =>
  joined([rules.boards ? BOARDS_TEXT.daily : DAILY_NAMES[kindNameOf(rules)], foreignName(rules)]);
