import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { LISTS_TEXT, PREVIEW_TEXT as TEXT } from '#text/lists.ts';
import { countEntries, entryIn } from '../../../shared/lists/entries.ts';
import type { Preview } from './preview.ts';

const SHOWN = 4;
/** How far down a difference between readings is looked for. */
const COMPARED = 60;

interface ReadingsProps {
  previews: Preview[];
  picked: Preview | undefined;
  onPick(preview: Preview): void;
}

/** Its first entries and, if another reading begins the same way, the first in which they differ. */
function glimpseOf(lines: string[], all: string[][]): string[] {
  const shared = all.map((other) =>
    other === lines ? -1 : lines.findIndex((line, at) => line !== other[at]),
  );
  const last = Math.max(...shared);
  const shown =
    last < SHOWN ? lines.slice(0, SHOWN) : [...lines.slice(0, 2), '…', ...lines.slice(last, last + 2)];
  return shown.at(-1) === lines.at(-1) ? shown : [...shown, '…'];
}

/** The ways to read a text or a workbook, side by side. None is chosen for the player. */
export function Readings({ previews, picked, onPick }: ReadingsProps): JSX.Element {
  const group = useId();
  const starts = previews.map(({ entries }) => entries.split('\n', COMPARED));
  const draw = (preview: Preview, at: number): JSX.Element => {
    const count = countEntries(preview.entries);
    return (
      <label key={preview.id} class={preview === picked ? 'picked' : undefined} data-reading={count}>
        <input type="radio" name={group} checked={preview === picked} onChange={() => onPick(preview)} />
        <b>
          {preview.sheet && (
            <>
              <bdi>{preview.sheet}</bdi> ·{' '}
            </>
          )}
          {preview.entries.includes('\t') ? TEXT.withClues(count) : LISTS_TEXT.entries(count)}
        </b>
        {glimpseOf(starts[at] as string[], starts)
          .map(entryIn)
          .map(({ text, clue }, row) => (
            <span key={row}>
              <bdi>{text}</bdi> {clue && <bdi class="clue">{clue}</bdi>}
            </span>
          ))}
      </label>
    );
  };
  return (
    <fieldset class="list-readings">
      <legend>{previews[0]?.sheet ? TEXT.whichSheet : TEXT.which}</legend>
      <div>{previews.map(draw)}</div>
    </fieldset>
  );
}
