import type { Holdup } from './holdup.ts';

const SENTENCES: Partial<Record<Holdup['cause'], string>> = {
  slow: 'Waiting for the server…',
  busy: 'The server has too many requests just now.',
  quota: 'The server is over its limit for today, until midnight UTC.',
  server: 'The server has a fault.',
  app: 'Something went wrong in the app. Reloading may help.',
};

/** The cause in words. What having no connection means depends on the screen. */
export const explainHoldup = ({ cause, message }: Holdup, offline: string): string =>
  message ?? SENTENCES[cause] ?? offline;
