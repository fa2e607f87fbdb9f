import type { JSX } from 'preact';
import { BOARDS_ELSEWHERE } from '#text/boards.ts';
import { CHALLENGE_COUNTS } from '../../../shared/game/board-counts.ts';
import { kindOf } from '../../../shared/game/kinds.ts';
import type { SetRules } from '../../../shared/links/rules.ts';
import { Choice } from '../../ui/controls.tsx';
import { usualRules } from './RuleOptions.tsx';

/** How many words are sought at once, in a mode that can have several boards. */
export function BoardsChoice({
  rules,
  onChange,
}: {
  rules: SetRules;
  onChange(rules: SetRules): void;
}): JSX.Element | null {
  if (!kindOf(rules).guessesWords) return null;
  return (
    <Choice
      label={BOARDS_ELSEWHERE.atOnce}
      options={[undefined, ...CHALLENGE_COUNTS]}
      value={rules.boards}
      nameOf={(boards) => String(boards ?? 1)}
      onChange={(boards) => onChange({ ...usualRules(rules.mode, rules), boards })}
    />
  );
}
