import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { STATISTICS_TEXT as TEXT } from '#text/history.ts';
import type { Group } from '../groups.ts';
import './filters.css';

/** Which games are shown. Without a group or a length, all are. */
export interface View {
  /** A group's id. */
  group: string | undefined;
  length?: number | undefined;
  /** Of the past games, from 0. */
  page: number;
}

interface FiltersProps {
  view: View;
  groups: Group[];
  /** Those that were played. */
  lengths: number[];
  onChange(view: View): void;
}

export function Filters({ view: { group, length }, groups, lengths, onChange }: FiltersProps): JSX.Element {
  const id = useId();
  return (
    <div class="filters">
      <div>
        <label for={`${id}-group`}>{TEXT.game}</label>
        <select
          id={`${id}-group`}
          value={group ?? ''}
          onChange={({ currentTarget }) => onChange({ group: currentTarget.value || undefined, page: 0 })}
        >
          <option value="">{TEXT.allGames}</option>
          {groups.map((each) => (
            <option key={each.id} value={each.id}>
              {each.name}
            </option>
          ))}
        </select>
      </div>
      {lengths.length > 1 && (
        <div>
          <label for={`${id}-length`}>{TEXT.length}</label>
          <select
            id={`${id}-length`}
            value={length ?? ''}
            onChange={({ currentTarget }) =>
              onChange({ group, length: lengths[currentTarget.selectedIndex - 1], page: 0 })
            }
          >
            <option value="">{TEXT.anyLength}</option>
            {lengths.map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
          </select>
        </div>
      )}
    </div>
  );
}
