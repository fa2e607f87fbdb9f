import type { JSX } from 'preact';
import { PREVIEW_TEXT as TEXT } from '#text/lists.ts';
import { entryIn } from '../../../shared/lists/entries.ts';
import type { Fixed } from '../../../shared/lists/fixes.ts';
import { isolated } from '../../lib/isolated.ts';
import type { Preview } from './preview.ts';

interface DoubtsProps {
  preview: Preview;
  fixed: Fixed;
  /** Set when adding to a list, which has its title already. */
  known: string | undefined;
  titled: string | undefined;
  odd: string[];
}

/** What no look at the text can settle: whether its first line is a title, and a second word a clue. */
function assumption({ preview, fixed, known, titled, odd }: DoubtsProps): string | undefined {
  const [first = ''] = fixed.entries.split('\n', 1);
  const { text, clue } = entryIn(first);
  if (clue) return preview.layout.headings ? undefined : TEXT.secondIsClue(isolated(text), isolated(clue));
  const isSettled = known || titled || preview.title || odd.includes(first);
  return first && !isSettled && preview.layout.shape === 'one'
    ? TEXT.firstIsEntry(isolated(text))
    : undefined;
}

/** Says where a reading may be wrong, so that it is not wrong in silence. */
export function Doubts(props: DoubtsProps): JSX.Element {
  const { odd, known } = props;
  const assumed = assumption(props);
  return (
    <>
      {assumed && <p class="help">{assumed}</p>}
      {odd.length > 0 && (
        <p class="list-odd">
          {TEXT.odd(odd.map((each) => isolated(entryIn(each).text)))} {known ? TEXT.oddHelp : TEXT.oddOrTitle}
        </p>
      )}
    </>
  );
}
