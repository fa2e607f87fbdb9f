import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { Failure } from './failure.ts';

const MAX_BODY = 64 * 1024;
/** For a body that makes an own daily, or holds a link, which may be one. */
const MAX_LONG_BODY = 256 * 1024;

// The app's `_headers` file does not reach the worker's replies.
const HEADERS = new Headers({
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'content-type': 'application/json',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'strict-transport-security': 'max-age=31536000',
  'x-content-type-options': 'nosniff',
});

const OK = new Response(null, { headers: HEADERS });

// Copying a response's settings is quicker than reading options, and either is quicker than `Response.json`.
export const reply = (body: unknown, status?: number): Response =>
  new Response(JSON.stringify(body), status ? { status, headers: HEADERS } : OK);

function refuseBody(): never {
  const limits = `${MAX_BODY / 1024} KiB, or ${MAX_LONG_BODY / 1024} with "start" or "link"`;
  throw new Failure('too-large', `A request can have at most ${limits}.`).with({ reason: 'large-body' });
}

const limitBody = bodyLimit({ maxSize: MAX_LONG_BODY, onError: refuseBody });

/** Hono's own validator skips a body that is not labelled as JSON, so the body is read here. */
export async function readJson(c: Context): Promise<unknown> {
  // Reaching for the body's stream is slow, and needless when its length is declared and within the limit.
  const declared = Number(c.req.raw.headers.get('content-length') ?? Infinity);
  if (declared > MAX_LONG_BODY) await limitBody(c, async () => {});
  let size = declared;
  let body: { start?: unknown; link?: unknown } | null | undefined;
  try {
    const text = await c.req.raw.text();
    // A body that is sent in chunks may be longer than it declares.
    if (size === Infinity || size < text.length) size = new Blob([text]).size;
    body = JSON.parse(text);
  } catch {
    // Refused below, for its size if that is wrong too.
  }
  if (size > MAX_BODY && typeof (body?.start ?? body?.link) !== 'string') refuseBody();
  if (body === undefined) throw new Failure('bad-request', 'The body must be JSON.');
  return body;
}
