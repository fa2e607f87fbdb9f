import { CLASS_TEXT as TEXT } from '#text/classroom.ts';
import type { Mode } from '../../../../shared/game/modes.ts';
import { spendingOf } from '../../../game/spending.ts';
import type { Attempt } from '../../../storage/hand-ins.ts';

/** "Solved, 2 misses, 1 hint" */
export function attemptText(mode: Mode, attempt: Attempt | undefined): string {
  if (!attempt) return TEXT.notPlayed;
  const { outcome, spent, hints } = attempt;
  const parts = [
    TEXT.outcomes[outcome],
    TEXT.spent[spendingOf(mode)](spent),
    hints > 0 && TEXT.hinted(hints),
  ];
  return parts.filter(Boolean).join(', ');
}
