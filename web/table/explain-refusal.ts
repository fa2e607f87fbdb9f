import { REFUSALS, FAILURE_TEXT as TEXT } from '#text/refusals.ts';
import type { InLanguage } from '../../shared/game/language.ts';
import type { Refusal } from '../../shared/game/refusal.ts';
import { explainWith } from '../../shared/text/refusals.ts';

/** The worker's `error`. */
export interface Failure {
  code: string;
  /** In English. */
  message: string;
  parameters?: Record<string, string | number>;
}

export const explain = (refusal: Refusal, rules: InLanguage = {}): string =>
  explainWith(REFUSALS, refusal, rules);

const REASONS: Record<string, string> = {
  'cut-short': TEXT.cutShort,
  'newer-link': TEXT.newerLink,
  'altered-link': TEXT.alteredLink,
  'altered-token': TEXT.alteredToken,
  'long-round': TEXT.longRound,
  'long-daily': TEXT.longDaily,
  'large-body': TEXT.largeRequest,
};

/** In the player's language, unless it comes from a newer worker and is unknown here. */
export function explainFailure({ code, message, parameters }: Failure, rules?: InLanguage): string {
  if (code === 'not-configured') return TEXT.notConfigured(message);
  if (code === 'bad-request') return TEXT.badRequest(message);
  if (!parameters) return message;
  const { date, reason = '', entry } = parameters;
  if (code === 'not-open') return TEXT.notOpen(String(date));
  if (!Object.hasOwn(REFUSALS, code)) return REASONS[reason] ?? message;
  const sentence = explain({ ...parameters, code } as Refusal, rules);
  return entry ? TEXT.inEntry(Number(entry), sentence) : sentence;
}
