import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { FRIENDS_TEXT as TEXT } from '#text/friends.ts';
import { SET_DAILY_TEXT } from '#text/own-daily.ts';
import { go } from '../../lib/route.ts';
import { Page } from '../../ui/Page.tsx';
import '../../ui/controls.css';
import { findLink } from './find-link.ts';
import { KeptLinks } from './KeptLinks.tsx';
import './friends.css';

/** Each way to play, by its address, with its sketch in ink and in blue. */
const WAYS = [
  [
    'challenge',
    'M5 12c13-1 25-1 38 0 1 8 0 17 0 25-13 1-25 0-38 0 0-8-1-17 0-25l14 11m24-11L29 23M5 37l12-9m26 9-12-9',
    'M24 20a5 5 0 1 0 .1 0',
  ],
  [
    'pass',
    'M17 12c5-1 9-1 14 0 1 8 1 16 0 25-5 1-9 0-14 0-1-9-1-17 0-25m5 20h4',
    'M6 25C5 16 7 9 13 5M7 5h6v6m29 12c1 9-1 16-7 20m6 0h-6v-6',
  ],
  [
    'lists',
    'M10 6c9-1 19-1 28 0 1 12 0 24 0 36-9 1-19 0-28 0 0-12-1-24 0-36m11 10h11m-11 8h9m-9 8h11',
    'M15.5 16h.5m-.5 8h.5m-.5 8h.5',
  ],
  [
    'round',
    'M5 8c13-1 25-1 38 0 1 8 0 17 0 25-13 1-25 0-38 0 0-8-1-17 0-25m10 26-4 9m22-9 4 9',
    'M11 26h6m4 0h6m4 0h6M21.5 22l2.5-8 2.5 8m-4-2h3',
  ],
  [
    'own-daily',
    'M7 10c11-1 23-1 34 0 1 11 0 21 0 32-11 1-23 0-34 0 0-11-1-21 0-32m0 9h34M16 5v8m16-8v8',
    'M17 30l5 5 9-10',
  ],
] as const;

const ABOUT = { ...TEXT, 'own-daily': { title: SET_DAILY_TEXT.title, help: SET_DAILY_TEXT.lead } };

export function FriendsScreen(): JSX.Element {
  return (
    <Page title={TEXT.title} lead={TEXT.lead}>
      <ul class="ways sketched">
        {WAYS.map(([way, ink, blue]) => (
          <li key={way}>
            <a href={`#/${way}`}>
              <svg viewBox="0 0 48 48" aria-hidden="true">
                <path d={ink} />
                <path d={blue} />
              </svg>
              <b>{ABOUT[way].title}</b> <span class="help">{ABOUT[way].help}</span>
            </a>
          </li>
        ))}
      </ul>
      <PasteLink />
      <KeptLinks />
    </Page>
  );
}

/** iOS opens every link in the browser, whose storage the installed app does not share. */
function PasteLink(): JSX.Element {
  const [error, setError] = useState<string>();
  const id = useId();
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const path = findLink(String(new FormData(event.currentTarget).get('link')), location.host);
    if (path === undefined) setError(TEXT.noLink);
    else go(path);
  };
  return (
    <form class="field" onSubmit={submit}>
      <label for={id}>{TEXT.paste}</label>
      <div class="field-row">
        <input
          id={id}
          type="text"
          name="link"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-describedby={`${id}-help`}
          onInput={() => setError(undefined)}
        />
        <button type="submit" class="button">
          {TEXT.open}
        </button>
      </div>
      <p class="help" id={`${id}-help`}>
        {TEXT.pasteHelp}
      </p>
      <p class="error" role="alert">
        {error}
      </p>
    </form>
  );
}
