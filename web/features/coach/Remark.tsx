import type { JSX } from 'preact';
import type { Verdict } from '../../../shared/coach/verdict.ts';
import { Score } from './Score.tsx';

interface RemarkProps {
  sentences: readonly (string | undefined)[];
  verdict: Verdict | undefined;
}

/** What the coach says of a turn, and its scores if it has any. */
export function Remark({ sentences: [lead, reason], verdict }: RemarkProps): JSX.Element {
  return (
    <>
      <p class="remark">
        <b>{lead}</b> {reason}
      </p>
      {verdict && (
        <div class="scores">
          <Score of="skill" score={verdict.skill} />
          {verdict.luck !== undefined && <Score of="luck" score={verdict.luck} />}
        </div>
      )}
    </>
  );
}
