import type { JSX } from 'preact';
import { FAMILY_TEXT as TEXT } from '#text/family.ts';
import { headToHead } from '../../../shared/family/standings.ts';
import { usePlace } from '../../ui/use-place.ts';
import { ME } from './circle.ts';
import type { Seat } from './table-text.ts';

/** One player against each of the others, as a tug of war. */
export function HeadToHead({ seats }: { seats: Seat[] }): JSX.Element {
  const [chosen, choose] = usePlace('head', ME);
  const one = seats.find(({ player }) => player === chosen) ?? (seats[0] as Seat);
  const duels = seats
    .map((other) => ({ other, ...headToHead(one, other) }))
    .filter(({ other, ahead, level, behind }) => other !== one && ahead + level + behind > 0);
  return (
    <>
      <h2>{TEXT.headToHead}</h2>
      <div class="duels-head">
        <select
          aria-label={TEXT.player}
          value={one.player}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {seats.map(({ person }) => (
            <option key={person.id} value={person.id}>
              {person.label}
            </option>
          ))}
        </select>
        <p class="help">{duels.length > 0 ? TEXT.headToHeadHelp : TEXT.noDuels}</p>
      </div>
      <ul class="duels">
        {duels.map(({ other, ahead, level, behind }) => (
          <li key={other.player}>
            <b aria-hidden="true">
              {ahead}–{behind}
            </b>
            <span class="tug" aria-hidden="true">
              {[ahead, level, behind].map((days, at) => (
                <i key={at} hidden={days === 0} style={{ flexGrow: days }} />
              ))}
            </span>
            <span translate={false}>{other.person.label}</span>
            <span class="spoken">{TEXT.duel(ahead, level, behind)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
