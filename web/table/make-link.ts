import type { MadeLink } from '../../shared/links/replies.ts';
import type { Round } from '../../shared/links/round.ts';
import { shortIdOf } from '../../shared/results/ids.ts';
import { now } from '../lib/clock.ts';
import { type Made, madeLinks } from '../storage/made-links.ts';
import { rememberOwnLink } from '../storage/own-links.ts';
import { askWorker } from './ask-worker.ts';

/** Has the worker seal a link, and keeps it. Gives a refusal's sentence instead, and rejects as `askWorker` does. */
export async function makeLink(round: Round, list?: string): Promise<Made | string> {
  const reply = await askWorker<MadeLink>('links', 'link', round);
  if ('code' in reply) return reply.message;
  const { link, anyLetters } = reply;
  const made: Made = {
    version: 1,
    id: shortIdOf(link),
    link,
    round,
    anyLetters,
    list,
    madeAt: now().getTime(),
  };
  rememberOwnLink(link);
  await madeLinks.keep(made);
  return made;
}
