import { MODE_NAMES } from '#text/first.ts';
import { MODES, type Mode } from '../../../shared/game/modes.ts';
import type { Summary } from '../../../shared/history/summary.ts';
import { SERIES, type Series } from '../../../shared/series.ts';
import { seriesName } from '../../game/series-name.ts';

/** Games that have figures of their own: a series, or a mode without its dailies. */
export interface Group {
  /** In the address of its statistics. */
  id: string;
  name: string;
  mode: Mode;
  series?: Series;
}

export const GROUPS: readonly Group[] = [
  ...SERIES.map((series) => ({
    id: `daily-${series.id}`,
    name: seriesName(series),
    mode: series.rules.mode,
    series,
  })),
  ...MODES.map((mode) => ({ id: mode, name: MODE_NAMES[mode], mode })),
];

export const isIn = ({ mode, series }: Group, game: Summary): boolean =>
  game.series === series?.id && game.mode === mode;

export const groupOf = (game: Summary): Group => GROUPS.find((group) => isIn(group, game)) as Group;
