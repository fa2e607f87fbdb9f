import type { InLanguage } from '../../shared/game/language.ts';
import { hearTime } from '../lib/clock.ts';
import type { Failure } from './explain-refusal.ts';
import { Unanswered } from './holdup.ts';
import type { Refused } from './referee.ts';

const TIMEOUT_MS = 5000;
const DOUBT_MS = 60_000;

let hungAt = -DOUBT_MS;
/** Doubles with each hang, so that a slow connection gets through in the end. */
let timeout = TIMEOUT_MS;

/** On a connection that hangs, each new game would otherwise wait out the timeout again. */
export const hungLately = (): boolean => performance.now() - hungAt < DOUBT_MS;

/** Throws `Unanswered` unless the worker itself gave a final answer, which is known by a `field` that it must have. */
export async function askWorker<T>(
  path: string,
  field: keyof T,
  body?: object,
  rules?: InLanguage,
): Promise<T | Refused> {
  const request = new AbortController();
  const timer = setTimeout(() => {
    hungAt = performance.now();
    timeout = Math.min(2 * timeout, 8 * TIMEOUT_MS);
    request.abort();
  }, timeout);
  const response = await fetch(`/api/${path}`, {
    signal: request.signal,
    method: body && 'POST',
    headers: { 'content-type': 'application/json', prefer: 'parameters' },
    body: JSON.stringify(body),
  }).catch(() => undefined);
  const reply: (T & { error?: Failure }) | undefined = await response?.json().catch(() => undefined);
  clearTimeout(timer);

  const status = response?.status ?? 0;
  const failure = reply?.error?.message ? reply.error : undefined;
  // Over its daily quota, Cloudflare answers in place of the worker.
  if (status === 429) throw new Unanswered(failure ? 'busy' : 'quota');
  if (failure)
    failure.message = await import('./explain-refusal.ts').then(
      ({ explainFailure }) => explainFailure(failure, rules),
      () => failure.message,
    );
  // 511 is a network's sign-in page.
  if (status >= 500 && status !== 511)
    throw new Unanswered('server', failure?.code === 'not-configured' ? failure.message : undefined);
  const answer = response?.ok ? reply?.[field] && reply : failure;
  if (!answer) throw new Unanswered(request.signal.aborted ? 'hung' : 'offline');
  hearTime(Date.parse(response?.headers.get('date') ?? ''));
  return answer;
}
