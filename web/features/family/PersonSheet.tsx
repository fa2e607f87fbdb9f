import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { TROUBLE_TEXT } from '#text/common.ts';
import { FAMILY_TEXT, PEOPLE_TEXT as TEXT } from '#text/family.ts';
import { MAX_NAME } from '../../../shared/links/limits.ts';
import { isolated } from '../../lib/isolated.ts';
import { Toggle } from '../../ui/controls.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { merge, mergedIn, place, rename, separate } from './change-people.ts';
import { type Circle, inPlace, ME, type Person } from './circle.ts';

interface PersonSheetProps {
  circle: Circle;
  person: Person;
  close(): void;
}

const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

export function PersonSheet({ circle, person, close }: PersonSheetProps): JSX.Element {
  const field = useId();
  const others = inPlace(circle, ME, 'member', 'hidden').filter((other) => other !== person);
  const [name, setName] = useState(person.name);
  // Someone with a new phone has most likely typed the same name again.
  const [sameId, setSame] = useState(others.find((other) => name && other.name === name)?.id ?? '');
  const [isRemoving, setRemoving] = useState(false);
  const [hasFailed, setFailed] = useState(false);
  const same = others.find(({ id }) => id === sameId);
  const act = (change: Promise<void>, then = (): void => setFailed(false)): void =>
    void change.then(then, () => setFailed(true));

  return (
    <Sheet title={person.label} onClose={close}>
      <form
        class="person-form"
        onSubmit={(event) => {
          event.preventDefault();
          act(rename(person, name), close);
        }}
      >
        <TextField label={TEXT.name} value={name} limit={MAX_NAME} onInput={setName} />
        <p class="help">{person.id === ME ? TEXT.myNameHelp : TEXT.nameHelp}</p>
        <button type="submit" class="button primary">
          {TEXT.saveName}
        </button>
      </form>
      {hasFailed && (
        <p class="error" role="alert">
          {TROUBLE_TEXT.cannotSave}
        </p>
      )}
      {(person.place === 'member' || person.place === 'hidden') && (
        <Toggle
          label={TEXT.hide}
          help={TEXT.hideHelp}
          checked={person.place === 'hidden'}
          onChange={(hides) => act(place([person], hides ? 'hidden' : 'member'))}
        />
      )}
      {person.id !== ME && (
        <div class="field">
          <label for={field}>{TEXT.sameAs}</label>
          <div class="field-row">
            <select id={field} value={sameId} onChange={({ currentTarget }) => setSame(currentTarget.value)}>
              <option value="">{TEXT.nobody}</option>
              {others.map(({ id, label }) => (
                <option key={id} value={id}>
                  {label}
                </option>
              ))}
            </select>
            <button
              type="button"
              class="button"
              disabled={!same}
              onClick={() => same && act(merge(person, same), close)}
            >
              {TEXT.merge}
            </button>
          </div>
          <p class="help">{TEXT.mergeHelp}</p>
        </div>
      )}
      {mergedIn(person).map((sender) => (
        <button key={sender.id} type="button" class="button" onClick={() => act(separate(sender))}>
          {TEXT.separate(isolated(sender.name.value || FAMILY_TEXT.nameless))}
        </button>
      ))}
      {person.id !== ME && (
        <button
          type="button"
          class="button"
          aria-expanded={isRemoving}
          onClick={() => setRemoving(!isRemoving)}
        >
          {isRemoving ? TEXT.keep : TEXT.remove}
        </button>
      )}
      {isRemoving && (
        <div class="person-form" ref={bringIntoView}>
          <p>{TEXT.removeHelp}</p>
          <button type="button" class="button" onClick={() => act(place([person], 'removed'), close)}>
            {TEXT.yesRemove}
          </button>
        </div>
      )}
    </Sheet>
  );
}
