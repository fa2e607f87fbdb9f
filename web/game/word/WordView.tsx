import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { MARK_NAMES, PLAY_TEXT } from '#text/first.ts';
import type { WordBoard } from '../../../shared/game/board.ts';
import { knownLetters } from '../../../shared/game/known-letters.ts';
import { Cell } from '../../lib/cell.ts';
import { settings } from '../../storage/settings.ts';
import { useCell } from '../../ui/use-cell.ts';
import { Keyboard, type KeyState } from '../Keyboard.tsx';
import { shownLanguage } from '../shown-language.ts';
import { useKeys } from '../use-keys.ts';
import type { ViewProps } from '../view.ts';
import { type Draft, NO_DRAFT, nextPlace } from './draft.ts';
import { Legend } from './Legend.tsx';
import { letterMarks } from './letter-marks.ts';
import { Row, type RowProps } from './Row.tsx';
import { useDraft } from './use-draft.ts';
import './word.css';

export function WordView(props: ViewProps<WordBoard>): JSX.Element {
  const { table, saved, board, isShut, status, ending } = props;
  const { length, guesses, rules } = board;
  const playing = board.status === 'playing';
  const [draft, type] = useDraft(props);
  const press = useKeys(props, playing && !isShut ? type : undefined);

  const pending = saved.pending.flatMap((action) => ('guess' in action ? action.guess : []));
  const current = guesses.length + pending.length;
  // Rows that were there when the game was opened do not turn again.
  const old = useRef<number>();
  if (table.loaded.value) old.current ??= guesses.length;

  const stage = useRef<HTMLElement>(null);
  useEffect(() => {
    const row = stage.current?.children[Math.min(playing ? current : current - 1, rules.budget - 1)];
    if (current > 0) row?.scrollIntoView({ block: 'nearest' });
  }, [current, playing]);

  function pointAt({ target }: PointerEvent): void {
    const tile = target as Element;
    const row = tile.parentElement;
    if (row?.dataset.look === 'current')
      draft.value = { ...draft.value, cursor: [...row.children].indexOf(tile) };
  }

  function rowAt(at: number): Partial<LiveRowProps> {
    const guess = guesses[at];
    if (guess) return { ...guess, look: at >= (old.current ?? guesses.length) ? 'fresh' : undefined };
    if (at === current && playing && !isShut) return { draft, known: knownLetters(board), look: 'current' };
    return { text: pending[at - guesses.length], look: at < current ? 'pending' : undefined };
  }
  const keyboard = useMemo(
    () => <Keyboard language={shownLanguage(rules)} stateOf={keyStates(board)} press={press} />,
    [settings.value, rules.language, JSON.stringify(letterMarks(board))],
  );

  return (
    <>
      <section
        class="stage"
        ref={stage}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a tall board scrolls, and the keyboard must reach it
        tabIndex={0}
        aria-label={PLAY_TEXT.board}
        onPointerUp={pointAt}
        style={{ '--columns': length, '--rows': rules.budget }}
      >
        {Array.from({ length: rules.budget }, (_, at) => (
          <LiveRow key={at} language={rules.language} length={length} {...rowAt(at)} />
        ))}
      </section>
      <div class="dock">
        {playing && !isShut && <Legend guesses={guesses} />}
        {status}
        {ending || (!isShut && keyboard)}
      </div>
    </>
  );
}

function keyStates(board: WordBoard): (letter: string) => KeyState | undefined {
  const best = letterMarks(board);
  return (letter) => {
    const mark = best[letter];
    return mark && { look: mark, name: MARK_NAMES[mark] };
  };
}

interface LiveRowProps extends RowProps {
  draft?: Cell<Draft>;
}

const UNTYPED = new Cell(NO_DRAFT);

/** Keeps its elements as it goes from empty to typed to marked, so nothing on the board shifts. */
function LiveRow({ draft, ...given }: LiveRowProps): JSX.Element {
  const typed = useCell(draft ?? UNTYPED);
  const row = draft ? { ...given, text: typed.text, next: nextPlace(typed, given.length) } : given;
  return useMemo(() => <Row {...row} />, [JSON.stringify(row)]);
}
