import type { JSX } from 'preact';
import { WORD_TEXT } from '#text/first.ts';
import { BLANK } from '../../../shared/game/hangman.ts';
import { type InLanguage, languageOf } from '../../../shared/game/language.ts';
import type { Mark } from '../../../shared/game/marks.ts';
import { spokenMarks } from './narrator.ts';
import { SIGNS } from './signs.ts';
import './row.css';

export interface RowProps extends InLanguage {
  length: number;
  text?: string | undefined;
  marks?: Mark[] | undefined;
  /** Letters to show faintly where nothing is typed. */
  known?: (string | undefined)[];
  /** `fresh` rows have just been marked, and turn their tiles. */
  look?: 'current' | 'pending' | 'fresh' | undefined;
  /** Where the next letter goes. */
  next?: number | undefined;
}

export function Row(props: RowProps): JSX.Element {
  const { length, text = '', marks, known, look, next } = props;
  const { code, capitals } = languageOf(props);
  const spoken = marks
    ? spokenMarks({ text, marks }, props)
    : [...capitals(text)].join(' ') || WORD_TEXT.empty;
  const isSolved = marks?.every((mark) => mark === 'correct');
  return (
    <div
      class={isSolved ? 'row solved' : 'row'}
      data-look={look}
      role="img"
      aria-label={spoken}
      translate={false}
    >
      {Array.from({ length }, (_, at) => {
        const letter = text[at] === BLANK ? '' : text.charAt(at);
        return (
          <span
            key={at}
            lang={code}
            class={letter ? 'typed' : undefined}
            data-next={at === next || undefined}
            data-mark={marks?.[at]}
            data-known={letter ? undefined : known?.[at]}
            data-blank={text[at] === BLANK || undefined}
            style={marks && { '--at': at / length }}
          >
            {letter}
            {marks && <i>{SIGNS[marks[at] as Mark]}</i>}
          </span>
        );
      })}
    </div>
  );
}
