import type { JSX } from 'preact';
import type { MultiBoard, WordBoard } from '../../../../shared/game/board.ts';
import { partsOf } from '../../../../shared/game/boards.ts';
import { Choice } from '../../../ui/controls.tsx';
import { focusAmong, openAmong, picked } from '../focus.ts';

/** The board that a tool is about: the one in focus, or else the first unsolved. */
export function subjectOf(board: MultiBoard): { part: WordBoard; number: number } {
  const parts = partsOf(board);
  const at = focusAmong(parts) ?? openAmong(parts)[0] ?? 0;
  return { part: parts[at] as WordBoard, number: at + 1 };
}

export function BoardChoice({ board, label }: { board: MultiBoard; label: string }): JSX.Element {
  return (
    <Choice
      label={label}
      options={openAmong(partsOf(board)).map((at) => at + 1)}
      value={subjectOf(board).number}
      onChange={(number) => {
        picked.value = number - 1;
      }}
    />
  );
}
