// A game of an own daily says enough of its series to be counted and named without the link.
import { isOwnSeriesId, type OwnSeries } from '../../shared/own-series.ts';
import { numberIn, type Series, seriesWithId } from '../../shared/series.ts';
import type { OwnDaily } from './own-dailies.ts';
import { playOf, type SavedGame, type Start } from './saved-game.ts';
import { slotOf } from './slot.ts';

/** In place of the link, which can be tens of thousands of characters, the deal has the id of the series. */
export function startOfDay(daily: OwnDaily, date: string): Omit<Start, 'slot'> {
  const { id, start, days, title, from, picture } = daily;
  const { mode, language, boards } = daily.rules;
  return {
    deal: { mode, language, boards, link: id, entry: numberIn(daily, date) },
    // A link never forces a gallows on a player who has chosen another picture.
    note: { from, title, picture: picture === 'gallows' ? undefined : picture, run: { start, days } },
  };
}

/** The daily that a saved game belongs to, built in or own, and its date. */
export function dailyOfGame(saved: SavedGame): { series: Series; date: string } | undefined {
  const slot = slotOf(saved);
  if (!slot || !('series' in slot)) return undefined;
  const series = seriesWithId(slot.series) ?? ownSeriesOf(saved, slot.series, slot.of === 'set-daily');
  return series && { series, date: slot.date };
}

function ownSeriesOf({ note, state, deal }: SavedGame, id: string, isSetter: boolean): OwnSeries | undefined {
  const asked = state ? playOf(state).rules : deal;
  if (!asked || !note?.run || !isOwnSeriesId(id)) return undefined;
  const { mode, language, boards } = asked;
  const { start, days } = note.run;
  return { id, rules: { mode, language, boards }, start, own: { title: note.title, days, isSetter } };
}
