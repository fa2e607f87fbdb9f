import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PEOPLE_TEXT as TEXT } from '#text/family.ts';
import { place } from './change-people.ts';
import { type Circle, inPlace, ME, type Person } from './circle.ts';
import { orTell } from './or-tell.ts';
import { PersonSheet } from './PersonSheet.tsx';

/** A chat may hold any number of strangers. The next come up as these are answered. */
const MOST_GUESTS = 30;

/** Those whose results have come, and who wait for the player's say. */
export function Guests({ circle }: { circle: Circle }): JSX.Element | null {
  const guests = inPlace(circle, 'guest').slice(0, MOST_GUESTS);
  if (guests.length === 0) return null;
  return (
    <>
      <h2>{TEXT.guests}</h2>
      <p class="help">{TEXT.guestsHelp}</p>
      <List circle={circle} persons={guests} />
      {guests.length > 1 && (
        <button type="button" class="button" onClick={() => orTell(place(guests, 'member'))}>
          {TEXT.addAll(guests.length)}
        </button>
      )}
    </>
  );
}

export function People({ circle }: { circle: Circle }): JSX.Element {
  return (
    <>
      <h2>{TEXT.title}</h2>
      <List circle={circle} persons={inPlace(circle, ME, 'member', 'hidden')} />
    </>
  );
}

function List({ circle, persons }: { circle: Circle; persons: Person[] }): JSX.Element {
  const [openId, open] = useState<string>();
  const opened = persons.find(({ id }) => id === openId);
  return (
    <>
      <ul class="people">
        {persons.map((person) => (
          <li key={person.id}>
            <span>
              <b translate={false}>{person.label}</b>{' '}
              <bdi class="help">
                {person.id === ME ? person.name : person.place === 'hidden' && TEXT.hidden}
              </bdi>
            </span>
            {person.place === 'guest' && (
              <button
                type="button"
                class="button primary"
                aria-label={`${TEXT.add}: ${person.label}`}
                onClick={() => orTell(place([person], 'member'))}
              >
                {TEXT.add}
              </button>
            )}
            <button
              type="button"
              class="button"
              aria-haspopup="dialog"
              aria-label={`${TEXT.edit}: ${person.label}`}
              onClick={() => open(person.id)}
            >
              {TEXT.edit}
            </button>
          </li>
        ))}
      </ul>
      {opened && (
        <PersonSheet key={opened.id} circle={circle} person={opened} close={() => open(undefined)} />
      )}
    </>
  );
}
