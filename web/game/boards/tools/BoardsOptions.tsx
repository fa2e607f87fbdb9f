import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOARDS_TEXT, BOARDS_TOOLS } from '#text/boards.ts';
import { TOOL_TEXT } from '#text/game.ts';
import { BOARD_COUNTS } from '../../../../shared/game/board-counts.ts';
import { range, WORD_LENGTHS } from '../../../../shared/game/modes.ts';
import { budgetOf } from '../../../../shared/referee/budget.ts';
import { boardsLength } from '../../../storage/boards-length.ts';
import { isInProgress } from '../../../storage/saved-game.ts';
import { Choice } from '../../../ui/controls.tsx';
import { useCell } from '../../../ui/use-cell.ts';
import { randomHref } from '../../random-href.ts';
import type { ToolProps } from '../../tools/Tools.tsx';

/** Each number of boards has an address and a game of its own, so that choice waits for the button. */
export function BoardsOptions({ table, board, again, close }: ToolProps): JSX.Element {
  const { mode, rules, status } = board;
  const [boards, setBoards] = useState(rules.boards);
  const length = useCell(boardsLength);
  const isUnderWay = isInProgress(table.saved.value);
  const play = (): void => {
    close();
    if (boards !== rules.boards) location.hash = randomHref({ mode, boards });
    else if (status !== 'playing') again?.();
  };
  return (
    <>
      {isUnderWay && <p class="aside">{BOARDS_TOOLS.ownGame}</p>}
      <Choice label={BOARDS_TEXT.boards} options={BOARD_COUNTS} value={boards} onChange={setBoards} />
      <Choice
        label={TOOL_TEXT.length}
        options={range(WORD_LENGTHS)}
        value={length}
        help={BOARDS_TOOLS.turns(budgetOf({ mode, boards }, length))}
        onChange={(letters) => boardsLength.keep(letters)}
      />
      <div class="buttons">
        <button type="button" class="button primary" onClick={play}>
          {isUnderWay && boards === rules.boards ? TOOL_TEXT.keepPlaying : TOOL_TEXT.play}
        </button>
      </div>
    </>
  );
}
