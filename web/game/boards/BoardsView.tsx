import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { BOARDS_TEXT as TEXT } from '#text/boards.ts';
import type { MultiBoard, WordBoard } from '../../../shared/game/board.ts';
import { isOutOfReach, partsOf } from '../../../shared/game/boards.ts';
import type { Game } from '../../../shared/game/game.ts';
import { languageOf } from '../../../shared/game/language.ts';
import type { Cell } from '../../lib/cell.ts';
import { settings } from '../../storage/settings.ts';
import { useCell } from '../../ui/use-cell.ts';
import { Keyboard } from '../Keyboard.tsx';
import { useKeys } from '../use-keys.ts';
import type { ViewProps } from '../view.ts';
import { type Draft, nextPlace } from '../word/draft.ts';
import { Row, type RowProps } from '../word/Row.tsx';
import { useDraft } from '../word/use-draft.ts';
import { FEW, keyStatesOf } from './key-states.ts';
import { knowledgeOf } from './knowledge.ts';
import { tallyOf } from './narrator.ts';
import { Overview } from './Overview.tsx';
import { Stage } from './Stage.tsx';
import { usePicking } from './use-picking.ts';
import { Words } from './Words.tsx';
import './boards.css';
import './keys.css';

/** There is one row to type in, above the keys, so a letter redraws no board. Nor does Enter, until the reply. */
export function BoardsView(props: ViewProps<MultiBoard>): JSX.Element {
  const { table, saved, board, isShut, message, status, ending } = props;
  const { length, guesses, rules } = board;
  const canType = board.status === 'playing' && !isShut;
  const parts = useMemo(() => partsOf(board), [saved.state, length]);
  const knowledge = useMemo(() => parts.map(knowledgeOf), [parts]);
  const [focus, toggle] = usePicking(parts, message, board.moves);
  const advised =
    focus === undefined
      ? withoutClues(board)
      : { ...(parts[focus] as WordBoard), name: TEXT.board(focus + 1) };
  const [draft, type] = useDraft({ ...props, board: advised });
  const press = useKeys(props, canType ? type : undefined);

  // Rows that were there when the game was opened do not turn again.
  const old = useRef<number>();
  if (table.loaded.value) old.current ??= guesses.length;
  const fresh = guesses.slice(old.current ?? guesses.length).at(-1)?.text;

  const boards = useMemo(() => {
    if (ending) return <Words game={saved.state as Game} parts={parts} />;
    const shown = { parts, knowledge, focus, toggle };
    return (
      <>
        <Overview {...shown} />
        <Stage {...shown} fresh={fresh} />
      </>
    );
  }, [parts, focus]);
  const keyboard = useMemo(
    () => <Keyboard language={languageOf(rules)} stateOf={keyStatesOf(parts, focus)} press={press} />,
    [settings.value, parts, focus],
  );
  const pending = saved.pending.findLast((action) => 'guess' in action);

  return (
    <>
      {rules.anyLetters && board.status === 'playing' && (
        <div class="clues">
          <p>{TEXT.anyLetters}</p>
        </div>
      )}
      <div class={parts.length > FEW ? 'several many' : 'several'} data-boards={parts.length}>
        {boards}
        <div class="dock" data-out-of-reach={(canType && isOutOfReach(board)) || undefined}>
          {status}
          {canType && <Tally {...props} />}
          {canType && (
            <TypedRow
              draft={draft}
              pending={pending && 'guess' in pending ? pending.guess : undefined}
              length={length}
              language={rules.language}
              known={knowledge[focus ?? -1]?.known ?? []}
            />
          )}
          {ending || (canType && keyboard)}
        </div>
      </div>
    </>
  );
}

/** With no board in focus, a typed word is checked for repeats and contradicts nothing. */
const withoutClues = ({ boards: _, ...board }: MultiBoard): WordBoard => ({
  ...board,
  rules: { ...board.rules, boards: undefined },
  guesses: board.guesses.map(({ text }) => ({ text, marks: [] })),
  moves: [],
});

/** Stands where the status line does, whenever that has nothing to show. */
function Tally({ table, board, message }: ViewProps<MultiBoard>): JSX.Element | null {
  const [{ text }, holdup] = [useCell(message), useCell(table.holdup)];
  return text || holdup ? null : <p class="status-tally">{tallyOf(board)}</p>;
}

interface TypedRowProps extends RowProps {
  draft: Cell<Draft>;
  /** A word that is waiting for its marks. It stays until another is begun. */
  pending: string | undefined;
}

function TypedRow({ draft, pending, ...row }: TypedRowProps): JSX.Element {
  const typed = useCell(draft);
  const pointAt = ({ target }: PointerEvent): void => {
    const tile = (target as Element).closest('.row > span');
    if (tile) draft.value = { ...typed, cursor: [...(tile.parentElement as Element).children].indexOf(tile) };
  };
  return (
    <div class="typed-row" style={{ '--length': row.length }} onPointerUp={pointAt}>
      {pending && !typed.text ? (
        <Row {...row} text={pending} look="pending" />
      ) : (
        <Row {...row} text={typed.text} next={nextPlace(typed, row.length)} look="current" />
      )}
    </div>
  );
}
