import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LINK_TEXT as TEXT } from '#text/friends.ts';
import { idOfLink, linkOf, tokenOf } from '../../../../shared/links/link.ts';
import type { OpenedLink } from '../../../../shared/links/replies.ts';
import { shortIdOf } from '../../../../shared/results/ids.ts';
import { isKnownDaily, OwnDailyLink } from '../../../game/daily/OwnDaily.tsx';
import type { ScreenProps } from '../../../lib/route.ts';
import { edition } from '../../../storage/database.ts';
import { madeLinks } from '../../../storage/made-links.ts';
import { isOwnLink } from '../../../storage/own-links.ts';
import { findVisit, keepVisit, mergeVisits, type Player, type Visit } from '../../../storage/visits.ts';
import { askWorker } from '../../../table/ask-worker.ts';
import { explainHoldup } from '../../../table/explain-holdup.ts';
import { holdupOf } from '../../../table/holdup.ts';
import { NotFound } from '../../../ui/NotFound.tsx';
import { useAsync } from '../../../ui/use-async.ts';
import { Challenge } from './Challenge.tsx';
import { RoundPlay } from './RoundPlay.tsx';
import type { OpenVisit } from './visit.ts';

const RETRY_MS = 2000;

export function LinkScreen({ path: [text = ''] }: ScreenProps): JSX.Element {
  const token = tokenOf(text);
  return token ? <WholeLink link={linkOf(token)} /> : <NotFound message={TEXT.cutShort} />;
}

function WholeLink({ link }: { link: string }): JSX.Element | null {
  const { value: known } = useAsync(async () => {
    const [visit, made, isDaily] = await Promise.all([
      findVisit(idOfLink(link)),
      madeLinks.find(shortIdOf(link)),
      isKnownDaily(link),
    ]);
    return { visit, isDaily, isOwn: Boolean(made) || isOwnLink(link) };
  });
  const [opened, setOpened] = useState<OpenedLink>();
  if (!known) return null;
  if (known.isDaily) return <OwnDailyLink link={link} />;
  if (opened?.start) return <OwnDailyLink link={link} opened={opened} />;
  const visit = known.visit ?? (opened && { version: 1, id: idOfLink(link), opened, players: [] });
  return visit ? (
    <Visiting first={{ ...visit, link }} isOwn={known.isOwn} />
  ) : (
    <Opening link={link} onOpen={setOpened} />
  );
}

/** Plays from memory, and takes in what another tab adds. */
function Visiting({ first, isOwn }: { first: OpenVisit; isOwn: boolean }): JSX.Element {
  const [visit, setVisit] = useState(first);
  const takeIn = (other: Visit): void => setVisit((old) => mergeVisits(old, other) as OpenVisit);
  useLayoutEffect(() => {
    keepVisit(first);
    return edition.subscribe(async () => takeIn((await findVisit(first.id)) ?? first));
  }, []);
  const keep = (player: Player): void => {
    const grown = mergeVisits(visit, { ...visit, players: [player] });
    takeIn(grown);
    keepVisit(grown);
  };
  if (visit.opened.entries.length === 1) return <Challenge visit={visit} />;
  return <RoundPlay visit={visit} isOwn={isOwn} keep={keep} />;
}

function Opening({ link, onOpen }: { link: string; onOpen(opened: OpenedLink): void }): JSX.Element {
  const [tries, setTries] = useState(0);
  const { value: refusal, error } = useAsync(async () => {
    const reply = await askWorker<OpenedLink>('links/open', 'entries', { link });
    if ('code' in reply) return reply.message;
    onOpen(reply);
    return undefined;
  }, [tries]);
  useLayoutEffect(() => {
    const timer = error ? setTimeout(() => setTries(tries + 1), RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [error]);

  if (refusal) return <NotFound message={refusal} />;
  return (
    <div class="dead-end" aria-live="polite">
      <h1>{error ? `${explainHoldup(holdupOf(error), TEXT.offline)} ${TEXT.willOpen}` : TEXT.opening}</h1>
    </div>
  );
}
