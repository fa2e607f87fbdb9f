import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { Failure } from './failure.ts';

const MAX_BODY = 64 * 1024;

// The app's `_headers` file does not reach the worker's replies.
const HEADERS = new Headers({
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'strict-transport-security': 'max-age=31536000',
  'x-content-type-options': 'nosniff',
});

export const reply = (body: unknown, status = 200): Response =>
  Response.json(body, { status, headers: HEADERS });

const limitBody = bodyLimit({
  maxSize: MAX_BODY,
  onError: () => {
    throw new Failure('too-large', `A request can have at most ${MAX_BODY / 1024} KiB.`).with({
      reason: 'large-body',
    });
  },
});

/** Hono's own validator skips a body that is not labelled as JSON, so the body is read here. */
export async function readJson(c: Context): Promise<unknown> {
  // Reaching for the body's stream is slow, and needless when its length is declared and within the limit.
  const declared = Number(c.req.raw.headers.get('content-length') ?? Infinity);
  if (declared > MAX_BODY) await limitBody(c, async () => {});
  try {
    return JSON.parse(await c.req.raw.text());
  } catch {
    throw new Failure('bad-request', 'The body must be JSON.');
  }
}
