import type { ComponentChild, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FAMILY_TEXT as TEXT } from '#text/family.ts';
import { RESULT_FAULTS } from '#text/results.ts';
import type { Message } from '../../../shared/results/message.ts';
import type { Result } from '../../../shared/results/result.ts';
import { tableHref } from '../../game/daily/addresses.ts';
import { outcomeLine } from '../../game/outcome-line.ts';
import { useStored } from '../../game/use-stored.ts';
import { isolated } from '../../lib/isolated.ts';
import { notice } from '../../lib/notice.ts';
import { route } from '../../lib/route.ts';
import { findSeries } from '../../storage/own-dailies.ts';
import { topicOf } from '../../storage/results.ts';
import { NotFound } from '../../ui/NotFound.tsx';
import { useAsync } from '../../ui/use-async.ts';
import { place } from './change-people.ts';
import { ME, readCircle } from './circle.ts';
import { findPuzzle } from './find-puzzle.ts';
import { orTell } from './or-tell.ts';
import { readEntries } from './read-results.ts';
import { keepMessages, type Refusal, refusalOf } from './take-in.ts';
import './comparison.css';

const REFUSAL_TEXT: Record<Refusal, string> = { ...RESULT_FAULTS, future: TEXT.future };

/** Keeps a link's results and goes on to its puzzle, where a line above the board says how the sender did. */
export function SharedResult({ message }: { message: Message }): JSX.Element | null {
  const { about, results } = message;
  const latest = results.at(-1) as Result;
  const { value } = useAsync(async () => {
    const refusal = refusalOf(message, await findSeries(about.id));
    if (refusal) return { refusal };
    const isKept = await keepMessages([message]).then(
      () => true,
      () => false,
    );
    const { href = tableHref(topicOf(about), latest.date) } = await findPuzzle(topicOf(about), latest.date);
    return { href, isKept };
  });
  useEffect(() => {
    if (!value?.href) return;
    // In place of this address, or Back would come straight here again.
    location.replace(value.href);
    tellOn(value.href, <Arrival message={message} isKept={value.isKept} />, !value.isKept);
  }, [value]);
  return value?.refusal ? <NotFound message={REFUSAL_TEXT[value.refusal]} /> : null;
}

/**
 * The news is about one screen, and goes when the player leaves it. If it tells of blocked storage itself, the
 * game's own warning of that waits its turn.
 */
function tellOn(href: string, news: JSX.Element, tellsOfStorage: boolean): void {
  let waiting: ComponentChild;
  notice.value = news;
  const stops = [
    route.subscribe((address) => {
      if (`#/${address}` !== href) notice.value = undefined;
    }),
    notice.subscribe((next) => {
      if (next === news) return;
      if (tellsOfStorage && (next === 'cannotSave' || next === 'cannotKeep')) {
        waiting = next;
        notice.value = news;
        return;
      }
      for (const stop of stops) stop();
      notice.value = next ?? waiting;
    }),
  ];
}

function Arrival({ message, isKept }: { message: Message; isKept: boolean }): JSX.Element | null {
  const { sender, about, results } = message;
  const sent = results.at(-1) as Result;
  const [isAdded, setAdded] = useState(false);
  const { done, value } = useStored(async () => {
    const circle = await readCircle();
    const person = circle.bySender.get(sender.id);
    const entries = await readEntries(circle, topicOf(about), sent.date);
    return { person, result: entries.find((entry) => entry.person === person)?.result };
  });
  if (!done) return null;
  const { person, result = sent } = value ?? {};

  async function add(): Promise<void> {
    await place(person ? [person] : [], 'member');
    // Those of someone who had been removed were not kept.
    await keepMessages([message]);
    setAdded(true);
  }
  const isOutside = person?.place === 'guest' || person?.place === 'removed';
  return (
    <span class="arrival">
      <span>
        <b translate={false}>{person?.label ?? isolated(sender.name || TEXT.nameless)}</b> ·{' '}
        {outcomeLine(result)}
        {outcomeLine(result) !== outcomeLine(sent) && person?.id !== ME && <small>{TEXT.firstStands}</small>}
        {isAdded && <small>{TEXT.added}</small>}
        {person?.place === 'removed' && <small>{TEXT.wasRemoved}</small>}
        {!isKept && <small>{TEXT.notKept}</small>}
      </span>
      {isOutside && (
        <button type="button" class="button" onClick={() => orTell(add())}>
          {TEXT.add}
        </button>
      )}
    </span>
  );
}
