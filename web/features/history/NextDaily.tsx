import type { JSX } from 'preact';
import { HISTORY_TEXT as TEXT } from '#text/history.ts';
import { randomHref } from '../../game/random-href.ts';
import { seriesName } from '../../game/series-name.ts';
import { dailyHref } from '../../lib/addresses.ts';
import { route } from '../../lib/route.ts';
import type { AfterGameProps } from './use-after-game.ts';

/** The way on from a daily: one that is still to play, or else a random game. */
export function NextDaily({ game, toPlay }: AfterGameProps): JSX.Element | null {
  if (!game.series) return null;
  // The room is kept, so that the buttons beside it do not jump.
  if (!toPlay) return <span class="button onward" />;
  // On today's own address, the notice of a new day is the way on.
  const next = toPlay.find(({ id }) => id !== game.series || !/^(daily(\/[^/]*)?)?$/.test(route.value));
  return (
    <a class="button onward" href={next ? dailyHref(next) : randomHref(game)}>
      {next ? seriesName(next) : TEXT.random}
    </a>
  );
}
