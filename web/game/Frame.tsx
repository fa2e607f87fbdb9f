import type { ComponentType, JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { MODE_NAMES, PLAY_TEXT } from '#text/first.ts';
import { type Board, boardKindOf } from '../../shared/game/board.ts';
import { hintsOf } from '../../shared/game/game.ts';
import { languageCodeOf } from '../../shared/game/language.ts';
import { today } from '../lib/today.ts';
import { draftAt, dropDraft } from '../storage/draft.ts';
import { wordLanguage } from '../storage/languages.ts';
import { hasBoard } from '../storage/saved-game.ts';
import { boardShown } from '../table/board-shown.ts';
import { Icon } from '../ui/Icon.tsx';
import { lazy } from '../ui/lazy.tsx';
import { useCell } from '../ui/use-cell.ts';
import { useTitle } from '../ui/use-title.ts';
import { EndingPanel, type EndingProps } from './ending-panel.ts';
import { foreignName, headingOf, joined } from './heading.ts';
import type { Narrator } from './narration.ts';
import { Status } from './Status.tsx';
import type { Tool } from './tools/Tools.tsx';
import { useMessage } from './use-message.ts';
import type { ViewProps } from './view.ts';
import './game.css';

export const Tools = lazy(async () => (await import('./tools/Tools.tsx')).Tools);

/** The most rows that look well above the keys on a wide screen. */
const SHORT = 6;

export interface GameProps extends Pick<EndingProps, 'table' | 'again' | 'next'> {
  /** In place of the usual heading. */
  heading?: string | undefined;
  /** Whether the player may change what was dealt. */
  hasOptions?: boolean;
}

interface FrameProps<B> extends GameProps {
  View: ComponentType<ViewProps<B>>;
  narrator: Narrator<B>;
  describe?: typeof headingOf;
}

/** What both games share: the heading, the tools, the clues and the ending. */
export function Frame<B extends Board>(props: FrameProps<B>): JSX.Element {
  const { View, narrator, describe = headingOf, table, heading, hasOptions, again, next } = props;
  const saved = useCell(table.saved);
  const loaded = useCell(table.loaded);
  const Ending = useContext(EndingPanel);
  const board = boardShown(saved);
  const message = useMessage(table, board as B, narrator);
  const [tool, setTool] = useState<Tool>();
  const playing = board.status === 'playing';
  const { name, subtitle } = describe(board, today.value, wordLanguage());
  useTitle(heading ?? name);
  const [opened] = useState(saved);
  useEffect(() => {
    setTool(undefined);
    // What was left typed is not for the slot's next game.
    if (!playing && draftAt(opened)) dropDraft();
  }, [playing]);

  const view = {
    table,
    saved,
    isShut: useCell(table.isShut),
    message,
    status: <Status table={table} board={board} message={message} />,
    ending: !playing && <Ending table={table} saved={saved} board={board} again={again} next={next} />,
  };
  // Programs wait for these, so they appear only once they are true.
  const known = loaded && hasBoard(saved);
  const facts = known && {
    'data-mode': board.mode,
    'data-status': board.status,
    'data-remaining': board.remaining,
  };
  const definition = hintsOf(board.moves).find((hint) => hint.hint === 'definition')?.text;
  // The last two speak of one word, so several boards have their own.
  const clues = board.rules.boards
    ? [saved.note?.clue]
    : [saved.note?.clue, board.rules.anyLetters && PLAY_TEXT.anyLetters, definition];
  const { noHints, noGivingUp, smallLetters } = board.rules;
  const moveTools = [!noHints && 'hint', 'recap', !noGivingUp && 'giveUp'] as const;
  const buttonFor = (each: Tool, disabled?: boolean): JSX.Element => (
    <button
      key={each}
      type="button"
      class={each === 'options' ? 'pill' : 'tool'}
      data-tool={each}
      disabled={disabled}
      aria-haspopup="dialog"
      onClick={() => setTool(each)}
    >
      <Icon name={each} />
      {PLAY_TEXT[each]}
    </button>
  );

  return (
    <div
      class={`game ${boardKindOf(board.rules)}${playing ? '' : ' over'}${board.rules.budget > SHORT ? ' tall' : ''}`}
      data-small={smallLetters}
      {...facts}
    >
      <div class="game-head">
        <h1>
          {heading ? MODE_NAMES[board.mode] : name}
          <span class="spoken">: </span>
          <small>{heading ? joined([heading, foreignName(board.rules)]) : subtitle}</small>
        </h1>
        {(hasOptions || (playing && board.rules.difficulty)) && buttonFor('options')}
        <div class="tools">
          {buttonFor('howToPlay')}
          {playing && moveTools.map((each) => each && buttonFor(each, !saved.state))}
        </div>
      </div>
      <div class="clues">
        {playing &&
          clues.map(
            (clue) =>
              clue && (
                <p key={clue} lang={clue === PLAY_TEXT.anyLetters ? undefined : languageCodeOf(board.rules)}>
                  {clue}
                </p>
              ),
          )}
      </div>
      <View {...view} board={board as B} />
      {tool && (
        <Tools
          tool={tool}
          table={table}
          board={board}
          canRedeal={hasOptions}
          again={again}
          close={() => setTool(undefined)}
        />
      )}
    </div>
  );
}
