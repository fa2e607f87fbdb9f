type Cause = 'offline' | 'hung' | 'busy' | 'quota' | 'server' | 'app';

/** Why play is held up. `message` is the referee's own reason, where it gave one. */
export interface Holdup {
  cause: Cause | 'slow' | 'refused';
  message?: string | undefined;
}

/** No answer for now. Asking again is safe, because the worker keeps no state. */
export class Unanswered extends Error {
  readonly holdup: Holdup;

  constructor(cause: Cause, message?: string) {
    super(cause);
    this.holdup = { cause, message };
  }
}

/** Any other error is a fault in the app. */
export function holdupOf(error: unknown): Holdup {
  if (error instanceof Unanswered) return error.holdup;
  console.error(error);
  return { cause: 'app' };
}
