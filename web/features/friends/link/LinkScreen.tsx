import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LINK_TEXT as TEXT } from '#text/friends.ts';
import { linkOf, tokenOf } from '../../../../shared/links/link.ts';
import type { OpenedLink } from '../../../../shared/links/replies.ts';
import type { ScreenProps } from '../../../lib/route.ts';
import { askWorker } from '../../../table/ask-worker.ts';
import { explainHoldup } from '../../../table/explain-holdup.ts';
import { holdupOf } from '../../../table/holdup.ts';
import { NotFound } from '../../../ui/NotFound.tsx';
import { useAsync } from '../../../ui/use-async.ts';
import { useKept } from '../use-kept.ts';
import { Challenge } from './Challenge.tsx';
import { RoundPlay } from './RoundPlay.tsx';
import { VisitSchema, visitKey } from './visit.ts';

const RETRY_MS = 2000;

export function LinkScreen({ path: [text = ''] }: ScreenProps): JSX.Element {
  const token = tokenOf(text);
  return token ? <WholeLink link={linkOf(token)} /> : <NotFound message={TEXT.cutShort} />;
}

function WholeLink({ link }: { link: string }): JSX.Element {
  const [visit, keep] = useKept(visitKey(link), VisitSchema);
  if (!visit) {
    return (
      <Opening link={link} onOpen={(opened) => keep((old) => old ?? { opened, players: [], current: 0 })} />
    );
  }
  if (visit.opened.entries.length === 1) return <Challenge link={link} visit={visit} />;
  return <RoundPlay link={link} visit={visit} change={(how) => keep((old) => old && how(old))} />;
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
