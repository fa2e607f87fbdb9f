import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { MODE_NAMES } from '#text/first.ts';
import { LISTS_TEXT as TEXT } from '#text/lists.ts';
import { kindOf } from '../../../shared/game/kinds.ts';
import { countEntries } from '../../../shared/lists/entries.ts';
import { countWords, LIST_MODES } from '../../../shared/lists/pool.ts';
import { foreignName } from '../../game/heading.ts';
import { keepWords } from '../../lib/keep-packs.ts';
import { notice } from '../../lib/notice.ts';
import type { SavedList } from '../../storage/saved-list.ts';
import { download } from '../../ui/download.ts';
import { whyNotLoaded } from '../../ui/lazy.tsx';
import { shareOf } from './explain.ts';
import { csvOf } from './jobs.ts';

/** Shows no entry, since the screen may be in front of the class. */
export function ListCard({ list, onDelete }: { list: SavedList; onDelete(): void }): JSX.Element {
  const { id, title, entries, isDictionary } = list;
  const [count, words] = useMemo(
    () => [countEntries(entries), countWords(list)] as const,
    [entries, list.language],
  );
  // Its games need that language's dictionary.
  useEffect(() => void keepWords(list), [list.language]);
  const facts = [
    foreignName(list),
    TEXT.entries(count),
    TEXT.words[shareOf(words, count)](words),
    isDictionary && TEXT.onlyItsWords,
    list.anyLetters && TEXT.anyLetters,
  ];
  const exportList = (): Promise<void> =>
    csvOf(list).then(
      (csv) => download(`${title}.csv`, csv),
      () => {
        notice.value = whyNotLoaded();
      },
    );

  return (
    <article class="card list-card" data-word-count={count} aria-labelledby={`list-${id}`}>
      <header>
        <h3 id={`list-${id}`} tabIndex={-1}>
          {title}
        </h3>
        <p class="help">{facts.filter(Boolean).join(' · ')}</p>
      </header>
      <div class="buttons">
        {LIST_MODES.filter((mode) => words > 0 || !kindOf({ mode }).guessesWords).map((mode) => (
          <a key={mode} class="button" href={`#/lists/${id}/${mode}`}>
            {MODE_NAMES[mode]}
          </a>
        ))}
      </div>
      <footer>
        <a class="link" href={`#/round/${id}`}>
          {TEXT.round}
        </a>
        <a class="link" href={`#/own-daily/${id}`}>
          {TEXT.daily}
        </a>
        <span class="list-upkeep">
          <a class="link" href={`#/lists/${id}`}>
            {TEXT.edit}
          </a>
          <button type="button" class="link" onClick={exportList}>
            {TEXT.export}
          </button>
          <button type="button" class="link" onClick={onDelete}>
            {TEXT.delete}
          </button>
        </span>
      </footer>
    </article>
  );
}
