import { HOLDUP_TEXT } from '#text/common.ts';
import type { Holdup } from './holdup.ts';

const SENTENCES: Partial<Record<Holdup['cause'], string>> = HOLDUP_TEXT;

/** The cause in words. What having no connection means depends on the screen. */
export const explainHoldup = ({ cause, message }: Holdup, offline: string): string =>
  message ?? SENTENCES[cause] ?? offline;
