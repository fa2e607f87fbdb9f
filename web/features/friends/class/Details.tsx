import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CLASS_TEXT as TEXT } from '#text/classroom.ts';
import { LINK_TEXT } from '#text/friends.ts';
import { MAX_NAME } from '../../../../shared/links/limits.ts';
import { cleanName } from '../../../../shared/results/name.ts';
import { openResult } from '../../../../shared/results/seal.ts';
import { type Attempt, handIns, type Pupil } from '../../../storage/hand-ins.ts';
import type { Made } from '../../../storage/made-links.ts';
import { Sheet } from '../../../ui/Sheet.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import { attemptText } from './attempt-text.ts';
import type { Picked } from './Grid.tsx';
import { Moves } from './Moves.tsx';
import type { Register, WordColumn } from './register.ts';
import './details.css';

interface DetailsProps {
  made: Made;
  register: Register;
  picked: Picked;
  showsWords: boolean;
  onClose(): void;
}

/** The games of one pupil, of one word, or of one pupil at one word. */
export function Details({ made, register, picked, showsWords, onClose }: DetailsProps): JSX.Element | null {
  const rows = register.rows.filter(({ pupil }) => !picked.pupil || pupil.id === picked.pupil);
  const columns = register.columns.filter(({ entry }) => !picked.entry || entry === picked.entry);
  const [[row], [column]] = [rows, columns];
  // Another tab may have removed her.
  if (!row || !column) return null;
  const wordOf = ({ entry, secret }: WordColumn): string => (showsWords ? secret : TEXT.word(entry));
  return (
    <div class="details">
      <Sheet title={picked.pupil ? row.label : wordOf(column)} onClose={onClose}>
        {!picked.entry && (
          <>
            <p class="lead">{LINK_TEXT.solved(row.solved, columns.length)}</p>
            <Manage pupil={row.pupil} onRemoved={onClose} />
          </>
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes the focus */}
        <ul class="tried" tabIndex={0}>
          {rows.flatMap(({ pupil, label, cells }) =>
            columns.map((each) => {
              const attempt = cells[each.entry - 1];
              return (
                <li key={pupil.id + each.entry}>
                  <p>
                    <bdi translate={false}>{picked.pupil ? wordOf(each) : label}</bdi>{' '}
                    <span class={attempt?.outcome}>{attemptText(made.round.mode, attempt)}</span>
                  </p>
                  {showsWords && attempt && <Opened made={made} sender={pupil.sender} attempt={attempt} />}
                </li>
              );
            }),
          )}
        </ul>
      </Sheet>
    </div>
  );
}

function Opened({ made, sender, attempt }: { made: Made; sender: string; attempt: Attempt }): JSX.Element {
  const game = useMemo(() => {
    const { mode, language, boards, entries } = made.round;
    const about = { kind: 'round', id: made.id } as const;
    const secret = entries[attempt.entry - 1]?.secret ?? '';
    return openResult({ version: 1, sender, about, mode, language, boards, ...attempt }, secret);
  }, [attempt.sealed]);
  if (game) return <Moves game={game} />;
  return <p class="help">{attempt.sealed ? TEXT.movesMisfit : TEXT.noMoves}</p>;
}

function Manage({ pupil, onRemoved }: { pupil: Pupil; onRemoved(): void }): JSX.Element {
  const [step, setStep] = useState<'rename' | 'remove'>();
  const [name, setName] = useState(pupil.name);
  const [hasFailed, setFailed] = useState(false);

  function choose(next: typeof step): void {
    setName(pupil.name);
    setFailed(false);
    setStep(next);
  }

  function confirm(event: Event): void {
    event.preventDefault();
    const renamed = (stored: Pupil | undefined): Pupil | undefined =>
      stored && { ...stored, name: cleanName(name), renamedAt: Math.max(Date.now(), stored.renamedAt + 1) };
    const done =
      step === 'rename'
        ? handIns.update(pupil.id, renamed).then(() => choose(undefined))
        : handIns.remove([pupil.id]).then(onRemoved);
    done.catch(() => setFailed(true));
  }

  if (!step)
    return (
      <div class="buttons">
        {(['rename', 'remove'] as const).map((each) => (
          <button key={each} type="button" class="button" onClick={() => choose(each)}>
            {TEXT[each]}
          </button>
        ))}
      </div>
    );
  return (
    <form class="card" onSubmit={confirm} ref={focusFirst}>
      {step === 'rename' ? (
        <TextField label={TEXT.name} value={name} limit={MAX_NAME} onInput={setName} />
      ) : (
        <p role="alert">{TEXT.removeHelp}</p>
      )}
      {hasFailed && (
        <p class="error" role="alert">
          {TEXT.cannotSave}
        </p>
      )}
      <div class="buttons">
        <button type="button" class="button" onClick={() => choose(undefined)}>
          {TEXT.cancel}
        </button>
        <button type="submit" class="button primary">
          {step === 'rename' ? TEXT.save : TEXT.remove}
        </button>
      </div>
    </form>
  );
}

/** The button that had the focus has gone. */
function focusFirst(form: HTMLFormElement | null): void {
  form?.querySelector<HTMLElement>('input, button')?.focus();
}
