import { FAMILY_TEXT } from '#text/family.ts';
import { RESULT_FAULTS } from '#text/results.ts';
import type { Refusal } from './take-in.ts';

export const REFUSAL_TEXT: Record<Refusal, string> = { ...RESULT_FAULTS, future: FAMILY_TEXT.future };
