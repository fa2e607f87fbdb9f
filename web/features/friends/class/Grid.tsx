import type { JSX } from 'preact';
import { CLASS_TEXT as TEXT } from '#text/classroom.ts';
import { languageCodeOf } from '../../../../shared/game/language.ts';
import type { Round } from '../../../../shared/links/round.ts';
import { spendingOf } from '../../../game/spending.ts';
import type { Attempt } from '../../../storage/hand-ins.ts';
import { attemptText } from './attempt-text.ts';
import type { Register } from './register.ts';
import './grid.css';

/** A pupil by her record's id, an entry from 1, or the cell where they meet. */
export interface Picked {
  pupil?: string | undefined;
  entry?: number | undefined;
}

interface GridProps {
  round: Round;
  register: Register;
  showsWords: boolean;
  onPick(picked: Picked): void;
}

export function Grid({ round, register: { rows, columns }, showsWords, onPick }: GridProps): JSX.Element {
  // A class has thousands of cells, and a few dozen different things to say of them.
  const said = new Map<string, string>();
  function cellOf(attempt: Attempt | undefined): JSX.Element {
    const { outcome, spent, hints } = attempt ?? {};
    const key = `${outcome} ${spent} ${hints}`;
    if (!said.has(key)) said.set(key, attemptText(round.mode, attempt));
    return (
      <td class={outcome} data-hints={hints || undefined} aria-label={said.get(key)}>
        {outcome === 'won' ? `✓${spent || ''}` : outcome && `✗${spent || ''}`}
      </td>
    );
  }

  function pickCell({ target }: MouseEvent): void {
    const cell = (target as Element).closest('td');
    // The name and the total come first.
    const entry = (cell?.cellIndex ?? 0) - 1;
    if (entry > 0) onPick({ pupil: cell?.parentElement?.dataset.pupil, entry });
  }

  return (
    <>
      <div class="register">
        <table aria-label={TEXT.title}>
          <thead>
            <tr>
              <th scope="col">{TEXT.pupil}</th>
              <th scope="col">
                <span>{TEXT.solved}</span>
              </th>
              {columns.map(({ entry, secret }) => (
                <th key={entry} scope="col" lang={languageCodeOf(round)} translate={false}>
                  <button type="button" aria-haspopup="dialog" onClick={() => onPick({ entry })}>
                    {showsWords ? <span>{secret}</span> : entry}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: the button of a row or a column shows all of its cells */}
          <tbody onClick={pickCell}>
            {rows.map(({ pupil: { id }, label, solved, cells }) => (
              <tr key={id} data-pupil={id}>
                <th scope="row" translate={false}>
                  <button type="button" aria-haspopup="dialog" onClick={() => onPick({ pupil: id })}>
                    <bdi>{label}</bdi>
                  </button>
                </th>
                <td class="total">{solved}</td>
                {cells.map(cellOf)}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{TEXT.solved}</th>
              <td class="total" />
              {columns.map(({ entry, solved }) => (
                <td key={entry}>{solved}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <p class="register-key help">
        <span>
          <b class="won">✓2</b> {TEXT.outcomes.won}, {TEXT.spent[spendingOf(round.mode)](2)}
        </span>
        <span>
          <b class="lost">✗</b> {TEXT.outcomes.lost}
        </span>
        <span>
          <b data-hints="1" /> {TEXT.hinted(1)}
        </span>
        <span class="on-screen">{TEXT.tap}</span>
      </p>
    </>
  );
}
