import type { JSX } from 'preact';
import { BOARDS_TOOLS } from '#text/boards.ts';
import { PLAY_TEXT } from '#text/first.ts';
import { HINT_NAMES, TOOL_TEXT } from '#text/game.ts';
import type { Board } from '../../../shared/game/board.ts';
import { isMultiBoard } from '../../../shared/game/boards.ts';
import { hintsOf } from '../../../shared/game/game.ts';
import { type Action, HINTS } from '../../../shared/referee/requests.ts';
import type { Table } from '../../table/table.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import { useCell } from '../../ui/use-cell.ts';
import { picked } from '../boards/focus.ts';
import { BoardChoice, subjectOf } from '../boards/tools/BoardChoice.tsx';
import { BoardsOptions } from '../boards/tools/BoardsOptions.tsx';
import { HowToPlay } from '../how-to-play/HowToPlay.tsx';
import { hintText } from '../narration.ts';
import { Options } from './Options.tsx';
import { Recap } from './Recap.tsx';
import './tools.css';

export type Tool = 'options' | 'howToPlay' | 'hint' | 'recap' | 'giveUp';

export interface ToolProps {
  table: Table;
  board: Board;
  /** Whether the player may change what was dealt. */
  canRedeal: boolean | undefined;
  again: (() => void) | undefined;
  close(): void;
}

const TOOLS = {
  options: { title: TOOL_TEXT.options, Body: AnyOptions },
  howToPlay: { title: PLAY_TEXT.howToPlay, Body: HowToPlay },
  hint: { title: TOOL_TEXT.hints, Body: Hints },
  recap: { title: TOOL_TEXT.recap, Body: Recap },
  giveUp: { title: TOOL_TEXT.giveUpTitle, Body: GiveUp },
};

export function Tools({ tool, ...props }: ToolProps & { tool: Tool }): JSX.Element {
  const { title, Body } = TOOLS[tool];
  return (
    <Sheet title={title} onClose={props.close}>
      <Body {...props} />
    </Sheet>
  );
}

function AnyOptions(props: ToolProps): JSX.Element {
  return isMultiBoard(props.board) ? <BoardsOptions {...props} /> : <Options {...props} />;
}

/** The sheet closes first: a modal dialog would silence the reply's announcement. */
const acting =
  ({ table, close }: ToolProps, action: Action) =>
  (): void => {
    close();
    table.act(action);
  };

function Hints(props: ToolProps): JSX.Element {
  useCell(picked);
  const { board } = props;
  const { part, number } = isMultiBoard(board) ? subjectOf(board) : { part: board, number: undefined };
  const { rules, moves } = part;
  const { pending } = props.table.saved.value;
  const given = hintsOf(moves);
  return (
    <>
      <p class="help">{TOOL_TEXT.hintsHelp}</p>
      {isMultiBoard(board) && <BoardChoice board={board} label={BOARDS_TOOLS.hintFor} />}
      <ol class="hints">
        {HINTS.slice(0, rules.evil ? 1 : undefined).map((kind) => {
          const last = given.findLast(({ hint }) => hint === kind);
          const isWaiting = pending.some(
            (action) => 'hint' in action && action.hint === kind && action.board === number,
          );
          const ask = (): void => {
            // The reply shows on its board, which comes into view.
            if (number) picked.value = number - 1;
            acting(props, { hint: kind, ...(number && { board: number }) })();
          };
          return (
            <li key={kind}>
              <button type="button" disabled={isWaiting} onClick={ask}>
                <b>{HINT_NAMES[kind]}</b>
                <span class="help">{isWaiting ? TOOL_TEXT.waiting : last && hintText(last, rules)}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}

function GiveUp(props: ToolProps): JSX.Element {
  return (
    <>
      <p>{TOOL_TEXT.giveUpHelp}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={props.close}>
          {TOOL_TEXT.keepPlaying}
        </button>
        <button type="button" class="button primary" onClick={acting(props, { giveUp: true })}>
          {TOOL_TEXT.giveUp}
        </button>
      </div>
    </>
  );
}
