import type { Outcome } from '../../../shared/history/summary.ts';

export const OUTCOME_SIGNS: Record<Outcome, string> = { won: '✓', lost: '×', left: '…' };
