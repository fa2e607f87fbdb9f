import { isRefusal, type Refusal } from '../shared/game/refusal.ts';
import { explain } from '../shared/text/refusals.ts';

/** Every other code is a refused guess or secret, which is a 422. */
const STATUSES = {
  'bad-request': 400,
  'bad-token': 400,
  'bad-option': 400,
  'no-words': 400,
  'secret-needed': 400,
  'secret-count': 400,
  'unknown-category': 400,
  'not-found': 404,
  'not-open': 404,
  'wrong-method': 405,
  'too-large': 413,
  'too-many-requests': 429,
  internal: 500,
  'not-configured': 503,
} as const;

type Code = keyof typeof STATUSES | Refusal['code'];

export class Failure extends Error {
  readonly code: Code;
  /** What the message is made from, for an app that has sentences of its own. */
  parameters: object | undefined;
  readonly headers: Record<string, string>;

  constructor(code: Code, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.code = code;
    this.headers = headers;
  }

  with(parameters: object): this {
    this.parameters = parameters;
    return this;
  }

  get status(): number {
    return (STATUSES as Partial<Record<Code, number>>)[this.code] ?? 422;
  }
}

export function refused(refusal: Refusal & { entry?: number }, prefix = ''): Failure {
  const { code, ...parameters } = refusal;
  return new Failure(code, prefix + explain(refusal)).with(parameters);
}

export const notOpen = (date: string): Failure =>
  new Failure('not-open', `No daily is open for ${date}.`).with({ date });

/** The engine's result, unless that is a refusal. */
export function accepted<T>(result: T | Refusal): T {
  if (isRefusal(result)) throw refused(result);
  return result;
}
