import type { Mark } from '../../../shared/game/marks.ts';

/** So that no mark is told by its colour alone. */
export const SIGNS: Record<Mark, string> = { correct: '$', present: '*', absent: '' };
