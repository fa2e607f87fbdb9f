import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LISTS_TEXT as TEXT } from '#text/lists.ts';
import type { ListFacts } from '../../../shared/lists/write.ts';
import { offerToKeep } from '../../game/offer-to-keep.tsx';
import { notice } from '../../lib/notice.ts';
import { deleteList, loadLists, saveList } from '../../storage/lists.ts';
import { newSavedList, type SavedList } from '../../storage/saved-list.ts';
import { Page } from '../../ui/Page.tsx';
import { useAsync } from '../../ui/use-async.ts';
import { Importer } from './Importer.tsx';
import { ListCard } from './ListCard.tsx';

/** A deleted list keeps its place, and can be brought back until the player leaves. */
type Shown = SavedList & { isDeleted?: true };

export function ListsScreen(): JSX.Element {
  const [lists, setLists] = useState<Shown[]>([]);
  const { done, error } = useAsync(async () => setLists((await loadLists()).lists));

  const [news, setNews] = useState<{ id: string; text: string }>();
  useLayoutEffect(() => document.getElementById(`list-${news?.id}`)?.focus(), [news]);
  const show = (list: Shown, say: (title: string) => string): void => {
    setLists((now) =>
      now.some(({ id }) => id === list.id)
        ? now.map((each) => (each.id === list.id ? list : each))
        : [list, ...now],
    );
    setNews({ id: list.id, text: say(list.title) });
  };

  const create = (entries: string, facts: ListFacts): Promise<string | undefined> => {
    const list = newSavedList(facts.title, entries, facts);
    return saveList(list).then(
      () => {
        show(list, TEXT.wasSaved);
        offerToKeep();
        return undefined;
      },
      () => TEXT.cannotSave,
    );
  };
  const fail = (): void => {
    notice.value = TEXT.cannotSave;
  };
  const remove = (list: SavedList): Promise<void> =>
    deleteList(list.id).then((last = list) => show({ ...last, isDeleted: true }, TEXT.wasDeleted), fail);
  const restore = ({ isDeleted: _, ...list }: Shown): Promise<void> =>
    saveList(list).then(() => show(list, TEXT.isBack), fail);

  const draw = (list: Shown): JSX.Element =>
    list.isDeleted ? (
      <p key={list.id} class="list-deleted">
        <span>{TEXT.wasDeleted(list.title)}</span>
        <button type="button" class="button" id={`list-${list.id}`} onClick={() => restore(list)}>
          {TEXT.undo}
        </button>
      </p>
    ) : (
      <ListCard key={list.id} list={list} onDelete={() => remove(list)} />
    );

  return (
    <Page title={TEXT.title} lead={TEXT.lead}>
      <p class="spoken" role="status">
        {news?.text}
      </p>
      {Boolean(error) && (
        <p class="error" role="alert">
          {TEXT.cannotOpen}
        </p>
      )}
      {lists.length > 0 && <h2>{TEXT.saved}</h2>}
      {lists.map(draw)}
      {done && <h2>{TEXT.newList}</h2>}
      {done && <Importer save={create} />}
    </Page>
  );
}
