import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BOARDS_TEXT as TEXT } from '#text/boards.ts';
import type { WordBoard } from '../../../shared/game/board.ts';
import type { MarkedGuess } from '../../../shared/game/marks.ts';
import { Card } from './Card.tsx';
import { FEW } from './key-states.ts';
import type { Knowledge } from './knowledge.ts';
import { layoutOf, type Room } from './layout.ts';

interface StageProps {
  parts: WordBoard[];
  knowledge: Knowledge[];
  focus: number | undefined;
  /** The latest guess, unless it was there when the game was opened. */
  fresh: string | undefined;
  toggle(at: number): void;
}

export function Stage({ parts, knowledge, focus, fresh, toggle }: StageProps): JSX.Element {
  const stage = useRef<HTMLElement>(null);
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const element = stage.current as HTMLElement;
    const measure = (): void => setRoom({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    stage.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [focus, parts, room]);

  const isFew = parts.length <= FEW;
  // A solved board keeps its place among a few. Among many it is seen for the turn that solved it, and then goes.
  const cards = parts.flatMap((part, at) => {
    const { known, isTelling } = knowledge[at] as Knowledge;
    const { answer, guesses } = part;
    if (answer && !isFew && guesses.at(-1)?.text !== fresh) return [];
    const isShown = (_: MarkedGuess, row: number): boolean =>
      row === guesses.length - 1 || (!answer && (isFew || isTelling[row] === true));
    return { at, part, known, rows: guesses.filter(isShown), fresh: isFew || answer ? fresh : undefined };
  });
  const rows = Math.max(...cards.map((card) => card.rows.length));
  const length = parts[0]?.length ?? 0;
  const layout = room && layoutOf(room, { count: cards.length, length, rows });

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it
    <section class="stage" ref={stage} tabIndex={0} aria-label={TEXT.boards}>
      {layout && (
        <ol
          class="cards"
          style={{
            '--columns': layout.columns,
            '--tile': `${layout.tile}px`,
            '--height': `${layout.height}px`,
            '--length': length,
          }}
        >
          {cards.map((card) => (
            <Card key={card.at} {...card} isFocus={card.at === focus} toggle={toggle} />
          ))}
        </ol>
      )}
    </section>
  );
}
