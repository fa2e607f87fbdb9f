import type { JSX } from 'preact';
import { PLAY_TEXT } from '#text/first.ts';
import { SETTINGS_TEXT as TEXT } from '#text/settings.ts';
import { explainHoldup } from '../../table/explain-holdup.ts';
import { keeping } from '../../table/sync-dailies.ts';
import { useCell } from '../../ui/use-cell.ts';

/** Which dailies the device really has. */
export function KeptUpTo(): JSX.Element {
  const { upTo, failure } = useCell(keeping);
  const none = failure ? TEXT.noneKept : TEXT.fetching;
  const cause = failure === 'storage' ? TEXT.noRoom : failure && explainHoldup(failure, TEXT.offline);
  return (
    <p class="aside" role="status">
      {upTo ? TEXT.keptUpTo(PLAY_TEXT.date(upTo)) : none} {cause && `${cause} ${TEXT.retrying}`}
    </p>
  );
}
