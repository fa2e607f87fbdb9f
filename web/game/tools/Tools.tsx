import type { JSX } from 'preact';
import { PLAY_TEXT } from '#text/first.ts';
import { HINT_NAMES, TOOL_TEXT } from '#text/game.ts';
import type { Board } from '../../../shared/game/board.ts';
import { hintsOf } from '../../../shared/game/game.ts';
import { type Action, HINTS } from '../../../shared/referee/requests.ts';
import type { Table } from '../../table/table.ts';
import { Sheet } from '../../ui/Sheet.tsx';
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
  options: { title: TOOL_TEXT.options, Body: Options },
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

/** The sheet closes first: a modal dialog would silence the reply's announcement. */
const acting =
  ({ table, close }: ToolProps, action: Action) =>
  (): void => {
    close();
    table.act(action);
  };

function Hints(props: ToolProps): JSX.Element {
  const { rules, moves } = props.board;
  const { pending } = props.table.saved.value;
  const given = hintsOf(moves);
  return (
    <>
      <p class="help">{TOOL_TEXT.hintsHelp}</p>
      <ol class="hints">
        {HINTS.slice(0, rules.evil ? 1 : undefined).map((kind) => {
          const last = given.findLast(({ hint }) => hint === kind);
          const isWaiting = pending.some((action) => 'hint' in action && action.hint === kind);
          return (
            <li key={kind}>
              <button type="button" disabled={isWaiting} onClick={acting(props, { hint: kind })}>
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
