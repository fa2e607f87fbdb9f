import type { JSX } from 'preact';
import { BOARDS_TEXT as TEXT } from '#text/boards.ts';
import type { WordBoard } from '../../../shared/game/board.ts';
import { languageOf } from '../../../shared/game/language.ts';
import { openAmong } from './focus.ts';
import type { Knowledge } from './knowledge.ts';
import './overview.css';

interface OverviewProps {
  parts: WordBoard[];
  knowledge: Knowledge[];
  focus: number | undefined;
  toggle(at: number): void;
}

/** Every board's state, each a button that jumps to it. It is one stop for Tab, and the arrow keys move along it. */
export function Overview({ parts, knowledge, focus, toggle }: OverviewProps): JSX.Element {
  const stop = focus ?? openAmong(parts)[0];
  return (
    <div class="overview" role="toolbar" aria-label={TEXT.overview}>
      {parts.map(({ answer, length, rules }, at) => {
        const { placed, loose } = knowledge[at] as Knowledge;
        return (
          <button
            key={at}
            type="button"
            data-board={at + 1}
            tabIndex={at === stop ? 0 : -1}
            disabled={Boolean(answer)}
            aria-pressed={at === focus}
            aria-label={
              answer
                ? TEXT.solved(at + 1, languageOf(rules).capitals(answer))
                : TEXT.state(at + 1, placed, loose.length)
            }
            style={{
              '--placed': `${(100 * placed) / length}%`,
              '--found': `${(100 * (placed + loose.length)) / length}%`,
            }}
            // The next Enter is for the word being typed.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => toggle(at)}
          >
            {at + 1}
          </button>
        );
      })}
    </div>
  );
}
