import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LINK_TEXT, ROUND_TEXT as TEXT } from '#text/friends.ts';
import { shortDate } from '#text/locale.ts';
import { localDate } from '../../../shared/calendar.ts';
import { joined } from '../../game/heading.ts';
import { useStored } from '../../game/use-stored.ts';
import { challengeHref } from '../../lib/addresses.ts';
import { removeHandInsOf } from '../../storage/hand-ins.ts';
import { allMade, type Made, madeLinks } from '../../storage/made-links.ts';
import { type Visit, visits } from '../../storage/visits.ts';
import { IconButton } from '../../ui/IconButton.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { madeHref, resultsHref } from './addresses.ts';
import { aboutMade } from './set/about-made.ts';
import './friends.css';

/** A line of either list. It names no answer. */
interface Row {
  id: string;
  title: string;
  about: string;
  href: string | undefined;
  results?: string;
  /** What removing it does. */
  warning: string;
  remove(): Promise<void>;
}

function madeRow(made: Made): Row {
  const { id, round, madeAt } = made;
  const isRound = round.entries.length > 1;
  return {
    id,
    title: round.title || (isRound ? LINK_TEXT.round : round.entries[0]?.clue || LINK_TEXT.challenge),
    about: joined([aboutMade(made), shortDate(localDate(new Date(madeAt)))]),
    href: madeHref(id),
    results: resultsHref(made),
    warning: isRound ? TEXT.removeRound : TEXT.removeChallenge,
    async remove() {
      await madeLinks.remove([id]);
      await removeHandInsOf(id);
    },
  };
}

function begunRow({ id, link, opened, players }: Visit): Row {
  const done = players[0]?.results.length ?? 0;
  const progress =
    players.length > 1 ? TEXT.players(players.length) : TEXT.played(done, opened.entries.length);
  return {
    id,
    title: opened.title || LINK_TEXT.round,
    about: joined([opened.from && LINK_TEXT.from(opened.from), progress, !link && TEXT.openAgain]),
    href: link && challengeHref(link),
    warning: TEXT.removeBegun,
    remove: () => visits.remove([id]),
  };
}

const lastJoined = ({ players }: Visit): number => players.at(-1)?.joinedAt ?? 0;

async function readRows(): Promise<[heading: string, rows: Row[]][]> {
  const [made, opened] = await Promise.all([allMade(), visits.findAll()]);
  const begun = opened
    .filter(({ players }) => players.length > 0)
    .sort((a, b) => lastJoined(b) - lastJoined(a));
  return [
    // Own dailies have a list of their own.
    [TEXT.made, made.filter(({ round }) => !round.start).map(madeRow)],
    [TEXT.begun, begun.map(begunRow)],
  ];
}

/** The rounds and challenges that were made on this device, and the rounds that were begun on it. */
export function KeptLinks(): JSX.Element {
  const [tries, setTries] = useState(0);
  const { value: lists = [] } = useStored(readRows, [tries]);
  const [doomed, setDoomed] = useState<Row>();
  async function remove(row: Row): Promise<void> {
    setDoomed(undefined);
    // Either way the lists are read again, and show what is left.
    await row.remove().catch(() => {});
    setTries(tries + 1);
    document.querySelector('main')?.focus({ preventScroll: true });
  }
  return (
    <>
      {lists.map(
        ([heading, rows]) =>
          rows.length > 0 && (
            <section key={heading}>
              <h2>{heading}</h2>
              <ul class="kept-links">
                {rows.map((row) => (
                  <Line key={row.id} row={row} remove={() => setDoomed(row)} />
                ))}
              </ul>
            </section>
          ),
      )}
      {doomed && (
        <Sheet title={doomed.title} onClose={() => setDoomed(undefined)}>
          <p>{doomed.warning}</p>
          <div class="buttons even">
            <button type="button" class="button" onClick={() => setDoomed(undefined)}>
              {TEXT.keep}
            </button>
            <button type="button" class="button primary" onClick={() => remove(doomed)}>
              {TEXT.remove}
            </button>
          </div>
        </Sheet>
      )}
    </>
  );
}

function Line({ row: { title, about, href, results }, remove }: { row: Row; remove(): void }): JSX.Element {
  return (
    <li>
      <a href={href}>
        <bdi>{title}</bdi> <span class="help">{about}</span>
      </a>
      {results && (
        <a class="pill" href={results} aria-label={`${TEXT.results}: ${title}`}>
          {TEXT.results}
        </a>
      )}
      <IconButton icon="close" label={`${TEXT.remove}: ${title}`} onClick={remove} />
    </li>
  );
}
