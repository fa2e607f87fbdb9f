// A class's results as rows and columns.
import { MODE_RULES } from '../../../../shared/game/modes.ts';
import type { Round } from '../../../../shared/links/round.ts';
import type { Attempt, Pupil } from '../../../storage/hand-ins.ts';

export interface PupilRow {
  pupil: Pupil;
  /** Her name, with a number if an earlier pupil has it too. */
  label: string;
  /** One for each entry of the round. */
  cells: (Attempt | undefined)[];
  played: number;
  solved: number;
  hints: number;
}

export interface WordColumn {
  /** From 1. */
  entry: number;
  secret: string;
  played: number;
  solved: number;
  /** How many pupils took a hint. */
  hinted: number;
  spent: number;
}

export interface Register {
  rows: PupilRow[];
  columns: WordColumn[];
}

const MOST_HARDEST = 10;

export const solvedOf = (attempts: readonly Pick<Attempt, 'outcome'>[]): number =>
  attempts.filter(({ outcome }) => outcome === 'won').length;

const sumOf = (attempts: Attempt[], field: 'spent' | 'hints'): number =>
  attempts.reduce((sum, attempt) => sum + attempt[field], 0);

const present = (cells: PupilRow['cells']): Attempt[] => cells.filter((cell) => cell !== undefined);

/** Numbers namesakes in order of arrival, so that a newcomer changes nobody's label. */
function rowsOf({ entries }: Round, pupils: readonly Pupil[], noName: string): PupilRow[] {
  const taken = new Set<string>();
  return [...pupils]
    .sort((a, b) => a.receivedAt - b.receivedAt)
    .map((pupil) => {
      const name = pupil.name || noName;
      let label = name;
      for (let number = 2; taken.has(label.toLowerCase()); number++) label = `${name} (${number})`;
      taken.add(label.toLowerCase());
      const byEntry = new Map(pupil.attempts.map((attempt) => [attempt.entry, attempt]));
      const cells = entries.map((_, at) => byEntry.get(at + 1));
      const done = present(cells);
      return {
        pupil,
        label,
        cells,
        played: done.length,
        solved: solvedOf(done),
        hints: sumOf(done, 'hints'),
      };
    });
}

export function registerOf(round: Round, pupils: readonly Pupil[], noName: string): Register {
  const { compare } = new Intl.Collator(round.language, { numeric: true });
  const rows = rowsOf(round, pupils, noName).sort((a, b) => compare(a.label, b.label));
  const columns = round.entries.map(({ secret }, at) => {
    const done = present(rows.map(({ cells }) => cells[at]));
    const hinted = done.filter(({ hints }) => hints > 0).length;
    const spent = sumOf(done, 'spent');
    return { entry: at + 1, secret, played: done.length, solved: solvedOf(done), hinted, spent };
  });
  return { rows, columns };
}

/**
 * The harder half, from three words to ten: by the share of its players who missed a word, then who took a hint,
 * then by what they spent. A word that gave nobody any trouble is not among them.
 */
export function hardestOf({ mode }: Round, columns: readonly WordColumn[]): WordColumn[] {
  const leastSpent = Number(MODE_RULES[mode].hitsCost);
  const isHard = ({ played, solved, hinted, spent }: WordColumn): boolean =>
    solved < played || hinted > 0 || spent > played * leastSpent;
  const by = (field: 'solved' | 'hinted' | 'spent', a: WordColumn, b: WordColumn): number =>
    a[field] * b.played - b[field] * a.played;
  return columns
    .filter(isHard)
    .sort((a, b) => by('solved', a, b) || by('hinted', b, a) || by('spent', b, a))
    .slice(0, Math.min(MOST_HARDEST, Math.max(3, Math.ceil(columns.length / 2))));
}
