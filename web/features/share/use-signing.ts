// A shared link carries the player's name and results once they have given a name, and while they leave that on.
import { useState } from 'preact/hooks';
import type { About } from '../../../shared/results/result.ts';
import { isEmbedded } from '../../lib/embedded.ts';
import { findMe, type Me } from '../../storage/me.ts';
import { people } from '../../storage/people.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { playedOf } from '../../table/my-results.ts';
import { useAsync } from '../../ui/use-async.ts';

export interface Signing {
  /** Undefined for a game whose result does not travel. */
  kind: About['kind'] | undefined;
  me: Me | undefined;
  /** The whole address, unless the plain one is to be sent. */
  link: string | undefined;
  isWaiting: boolean;
  hasFailed: boolean;
  change(me: Me): void;
}

export function useSigning(saved: SavedGame): Signing {
  const played = isEmbedded ? undefined : playedOf(saved);
  const [changed, setChanged] = useState<Me>();
  const [isUnkept, setUnkept] = useState(false);
  const found = useAsync(async () => played && findMe(), [saved.slot]);
  const me = changed ?? found.value;
  const isOn = Boolean(played && me?.name.value && me.mine.sends.value);
  // The ciphers are fetched only for those who use them.
  const { value: write, error } = useAsync(
    async () => (played && isOn ? (await import('./signed-link.ts')).prepareLink(played) : undefined),
    [isOn],
  );
  // Under an id that was not kept, the player would be a new person in every link.
  const hasFailed = isOn && (isUnkept || error !== undefined);
  const link = me && isOn && !hasFailed ? write?.({ id: me.id, name: me.name.value }) : undefined;
  return {
    kind: played?.about.kind,
    me,
    link,
    isWaiting: Boolean(played && !found.done) || (isOn && !hasFailed && !link),
    hasFailed,
    change(next) {
      setChanged(next);
      people.add([next]).then(
        () => setUnkept(false),
        () => setUnkept(true),
      );
    },
  };
}
