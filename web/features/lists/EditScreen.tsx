import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LISTS_TEXT, EDIT_TEXT as TEXT } from '#text/lists.ts';
import type { InLanguage } from '../../../shared/game/language.ts';
import { unreachableIn } from '../../../shared/game/secret.ts';
import { countEntries } from '../../../shared/lists/entries.ts';
import { AlphabetChoice } from '../../game/AlphabetChoice.tsx';
import { notice } from '../../lib/notice.ts';
import { loadList, updateList } from '../../storage/lists.ts';
import type { SavedList } from '../../storage/saved-list.ts';
import { explain } from '../../table/explain-refusal.ts';
import { Page } from '../../ui/Page.tsx';
import { useAsync } from '../../ui/use-async.ts';
import { DeadEnd } from './DeadEnd.tsx';
import { Entries } from './Entries.tsx';
import { GameOptions } from './GameOptions.tsx';
import { GuessOptions, type GuessRules } from './GuessOptions.tsx';
import { Importer } from './Importer.tsx';
import { Rename } from './Rename.tsx';

export interface EditProps {
  list: SavedList;
  /** Saves a change and announces it. Resolves to why it could not be saved, if it could not. */
  edit(change: (stored: SavedList) => Partial<SavedList>, news: string): Promise<string | undefined>;
}

export function EditScreen({ id }: { id: string }): JSX.Element | null {
  const [list, setList] = useState<SavedList>();
  const [news, setNews] = useState('');
  const newsLine = useRef<HTMLParagraphElement>(null);
  const { done, error } = useAsync(() => loadList(id).then(setList));
  if (!done) return null;
  if (!list) return <DeadEnd message={error ? LISTS_TEXT.cannotOpen : LISTS_TEXT.noList} />;

  const edit: EditProps['edit'] = (change, said) =>
    updateList(id, change).then(
      (changed) => {
        if (!changed) return LISTS_TEXT.noList;
        setList(changed);
        setNews(said);
        return undefined;
      },
      () => LISTS_TEXT.cannotSave,
    );
  const add = async (entries: string): Promise<string | undefined> => {
    const said = TEXT.added(countEntries(entries));
    const refusal = await edit((stored) => ({ entries: `${stored.entries}\n${entries}` }), said);
    // The button that has the focus is about to go.
    if (!refusal) newsLine.current?.focus();
    return refusal;
  };
  const setGuesses = async (rules: GuessRules): Promise<void> => {
    setList({ ...list, ...rules });
    const refusal = await edit(() => rules, '');
    if (!refusal) return;
    setList(list);
    notice.value = refusal;
  };

  const setLanguage = async (chosen: InLanguage): Promise<void> => {
    const character = unreachableIn(list.entries.replace(/\t.*|\n/g, ''), chosen);
    const refusal = character
      ? explain({ code: 'unreachable-letter', character })
      : await edit(() => chosen, '');
    if (!refusal) return;
    setList({ ...list });
    notice.value = refusal;
  };

  return (
    <Page title={list.title} lead={LISTS_TEXT.entries(countEntries(list.entries))}>
      <div class="buttons">
        <a class="button" href="#/lists">
          {TEXT.back}
        </a>
        <Rename list={list} edit={edit} />
      </div>
      <h2>{TEXT.entries}</h2>
      <Entries list={list} edit={edit} />
      <p class="list-news" ref={newsLine} tabIndex={-1} role="status">
        {news}
      </p>
      <h2>{TEXT.add}</h2>
      <Importer list={list} save={add} />
      <h2>{TEXT.rules}</h2>
      <AlphabetChoice value={list} onChange={setLanguage} />
      <GuessOptions value={list} onChange={setGuesses} />
      <GameOptions />
    </Page>
  );
}
