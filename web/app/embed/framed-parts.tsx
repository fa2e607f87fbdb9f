// What a frame has in place of the whole ending, the masthead and the work in the background.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { EMBED_TEXT as TEXT } from '#text/embed.ts';
import { seriesWithId } from '../../../shared/series.ts';
import { Countdown } from '../../features/history/Countdown.tsx';
import { DayOffer } from '../../features/play/DailyScreen.tsx';
import { ShareResult } from '../../features/share/ShareResult.tsx';
import { Ending } from '../../game/Ending.tsx';
import type { EndingProps } from '../../game/ending-panel.ts';
import { preloadGameParts } from '../../game/OpenGame.tsx';
import { openTable } from '../../game/use-table.ts';
import { linkTo } from '../../lib/addresses.ts';
import { notice } from '../../lib/notice.ts';
import { route } from '../../lib/route.ts';
import { today } from '../../lib/today.ts';
import { dailyOfGame } from '../../storage/own-game.ts';
import type { Table } from '../../table/table.ts';
import { useCell } from '../../ui/use-cell.ts';
import { isAboutSaving } from '../Notice.tsx';
import '../../game/finish.css';
import './framed.css';

export function FramedEnding(props: EndingProps): JSX.Element {
  const { saved, board, again, next } = props;
  const isTodays = useCell(today) === board.rules.date;
  const share = <ShareResult saved={saved} board={board} scores={undefined} isPrimary={!again && !next} />;
  const countdown = isTodays && (
    <p class="help framed-next">
      <Countdown series={dailyOfGame(saved)?.series} />
    </p>
  );
  return <Ending {...props} above={countdown} buttons={share} below={null} />;
}

/** The keyboard is the host's until the visitor comes to the frame. */
function ClickToType({ table }: { table: Table }): JSX.Element | null {
  const { finished } = useCell(table.saved);
  const [hasFocus, setHasFocus] = useState(false);
  useEffect(() => {
    const look = (): void => setHasFocus(document.hasFocus());
    look();
    for (const type of ['focus', 'blur']) addEventListener(type, look);
    return () => {
      for (const type of ['focus', 'blur']) removeEventListener(type, look);
    };
  }, []);
  return hasFocus || finished ? null : <span class="to-type">{TEXT.clickToType}</span>;
}

/** The real site does not know an own daily that only the frame has opened, so there it takes the daily's link. */
function useAddressOnSite(): string {
  const address = useCell(route);
  const known = useRef(address);
  const [name, id] = address.split('/');
  if (name !== 'daily' || seriesWithId(id)) known.current = address;
  return known.current;
}

export function FramedFoot(): JSX.Element {
  const address = useAddressOnSite();
  const isUnsaved = isAboutSaving(useCell(notice));
  const table = useCell(openTable);
  useEffect(() => {
    preloadGameParts();
    DayOffer.preload();
  }, []);
  return (
    <div class="framed-foot">
      <span aria-live="polite">{isUnsaved && TEXT.notSaved}</span>
      {!isUnsaved && table && <ClickToType table={table} />}
      <a href={linkTo(`#/${address}`)} target="_blank" rel="noopener" title={TEXT.newTab}>
        {TEXT.open}
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M7 17 17 7M9 7h8v8" />
        </svg>
      </a>
    </div>
  );
}
