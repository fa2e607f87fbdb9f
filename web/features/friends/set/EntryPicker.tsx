import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { SET_TEXT as TEXT } from '#text/friends.ts';
import { isRefusal } from '../../../../shared/game/refusal.ts';
import { checkSecret } from '../../../../shared/game/secret.ts';
import { MAX_ENTRIES } from '../../../../shared/links/limits.ts';
import type { SetRules } from '../../../../shared/links/rules.ts';
import type { ListEntry } from '../../../../shared/lists/entries.ts';
import { explain } from '../../../table/explain-refusal.ts';
import { drawn, inOrder, matching, suits } from './choosing.ts';
import './set.css';

const DRAWS = [10, 20, MAX_ENTRIES];
const MOST_SHOWN = 100;

interface EntryPickerProps {
  entries: readonly ListEntry[];
  rules: SetRules;
  /** Places in the list. Some may not suit the mode. */
  chosen: number[];
  onChange(chosen: number[]): void;
}

export function EntryPicker({ entries, rules, chosen, onChange }: EntryPickerProps): JSX.Element {
  const [search, setSearch] = useState('');
  // In a long list the chosen come first, but a tick must not move its row.
  const [pinned, setPinned] = useState(chosen);
  const isLong = entries.length > MOST_SHOWN;
  const found = useMemo(() => matching(entries, rules, search, MOST_SHOWN), [entries, search]);
  const shown = isLong && !search ? [...new Set([...pinned, ...found])] : found;
  const playable = chosen.filter((place) => suits(rules, entries[place] as ListEntry));

  const replace = (label: string, places: () => number[]): JSX.Element => {
    const click = (): void => {
      const next = places();
      onChange(next);
      setPinned(next);
      setSearch('');
    };
    return (
      <button key={label} type="button" class="button" onClick={click}>
        {label}
      </button>
    );
  };
  const find = ({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void => {
    setSearch(currentTarget.value);
    setPinned(chosen);
  };
  const drawRow = (place: number): JSX.Element => {
    const isChosen = playable.includes(place);
    const toggle = (): void =>
      onChange(isChosen ? playable.filter((each) => each !== place) : inOrder([...playable, place]));
    const row = { rules, isChosen, toggle, isFull: playable.length >= MAX_ENTRIES };
    return <EntryRow key={place} entry={entries[place] as ListEntry} {...row} />;
  };

  return (
    <fieldset class="choice picker">
      <legend>{TEXT.entries}</legend>
      <div class="buttons">
        {entries.length <= MAX_ENTRIES && replace(TEXT.all, () => [...entries.keys()])}
        {DRAWS.filter((count) => count < entries.length).map((count) =>
          replace(TEXT.draw(count), () => drawn(entries, rules, count, Math.random)),
        )}
        {replace(TEXT.none, () => [])}
      </div>
      {entries.length > MAX_ENTRIES && (
        <input
          type="search"
          aria-label={TEXT.find}
          placeholder={TEXT.find}
          value={search}
          onInput={find}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <ul>
        {shown.map(drawRow)}
        {shown.length === 0 && <li class="help">{TEXT.noMatch}</li>}
        {isLong && found.length === MOST_SHOWN && <li class="help">{TEXT.more}</li>}
      </ul>
      <p class="help" role="status">
        {TEXT.chosen(playable.length, entries.length)}{' '}
        {playable.length === MAX_ENTRIES && entries.length > MAX_ENTRIES && `${TEXT.most} `}
        {chosen.length > playable.length && TEXT.leftOut(chosen.length - playable.length)}
      </p>
    </fieldset>
  );
}

interface EntryRowProps {
  entry: ListEntry;
  rules: SetRules;
  isChosen: boolean;
  isFull: boolean;
  toggle(): void;
}

function EntryRow({ entry: { text, clue }, rules, isChosen, isFull, toggle }: EntryRowProps): JSX.Element {
  const secret = checkSecret(rules, text);
  const reason = isRefusal(secret) && explain(secret);
  return (
    <li>
      <label>
        <input
          type="checkbox"
          checked={isChosen}
          disabled={Boolean(reason) || (isFull && !isChosen)}
          onChange={toggle}
        />
        <span>
          {reason ? <s>{text}</s> : text} <span class="help">{reason || clue}</span>
        </span>
      </label>
    </li>
  );
}
