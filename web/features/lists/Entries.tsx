import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { IMPORT_TEXT, LISTS_TEXT, EDIT_TEXT as TEXT } from '#text/lists.ts';
import { languageOf } from '../../../shared/game/language.ts';
import { MAX_SECRET } from '../../../shared/game/modes.ts';
import { tidy } from '../../../shared/game/tidy.ts';
import { checkEntry, oneLine } from '../../../shared/lists/cells.ts';
import {
  countEntries,
  entryIn,
  type ListEntry,
  MAX_CLUE,
  replaceEntry,
} from '../../../shared/lists/entries.ts';
import { hasSpelling } from '../../../shared/lists/pool.ts';
import { TextField } from '../../ui/TextField.tsx';
import type { EditProps } from './EditScreen.tsx';
import { EditSheet } from './EditSheet.tsx';
import { explainSkip } from './explain.ts';
import { PagedTable } from './PagedTable.tsx';

const PAGE_SIZE = 20;

/** The entries that have the query in their text or their clue. */
function useMatches({ entries, language }: EditProps['list'], query: string): string {
  const index = useMemo(
    () => query && { lines: entries.split('\n'), keys: languageOf({ language }).fold(entries).split('\n') },
    [entries, language, Boolean(query)],
  );
  return useMemo(
    () => (index ? index.lines.filter((_, at) => index.keys[at]?.includes(query)).join('\n') : entries),
    [entries, query],
  );
}

/** A list's entries, to find, change and remove one at a time. */
export function Entries({ list, edit }: EditProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const [editing, setEditing] = useState<ListEntry>();
  const query = languageOf(list).fold(tidy(typed));
  const matches = useMatches(list, query);
  const { entry, clue } = IMPORT_TEXT.columns;

  const hasClues = list.entries.includes('\t');
  const draw = (line: string): JSX.Element => {
    const shown = entryIn(line);
    return (
      <tr>
        <td>
          <bdi>{shown.text}</bdi>
        </td>
        {hasClues && (
          <td>
            <bdi>{shown.clue}</bdi>
          </td>
        )}
        <td>
          <button type="button" class="link" aria-haspopup="dialog" onClick={() => setEditing(shown)}>
            {LISTS_TEXT.edit}
            <span class="spoken"> {shown.text}</span>
          </button>
        </td>
      </tr>
    );
  };
  return (
    <>
      {(typed || list.entries.split('\n', PAGE_SIZE + 1).length > PAGE_SIZE) && (
        <div>
          <TextField label={TEXT.find} value={typed} limit={MAX_SECRET} onInput={setTyped} />
          <p class="help" role="status">
            {query && TEXT.matches(countEntries(matches))}
          </p>
        </div>
      )}
      <PagedTable
        key={query}
        caption={TEXT.entries}
        columns={hasClues ? [entry, clue, LISTS_TEXT.edit] : [entry, LISTS_TEXT.edit]}
        lines={matches}
        size={PAGE_SIZE}
        look="editable"
        draw={draw}
      />
      {editing && <EditEntry list={list} edit={edit} old={editing} close={() => setEditing(undefined)} />}
    </>
  );
}

function EditEntry({ list, edit, old, close }: EditProps & { old: ListEntry; close(): void }): JSX.Element {
  const [typed, setTyped] = useState(old.text);
  const [clue, setClue] = useState(old.clue ?? '');

  const save = (): Promise<string | undefined> | string => {
    const text = checkEntry(typed, list);
    if (typeof text !== 'string') return explainSkip(text);
    if (languageOf(list).small(text) !== languageOf(list).small(old.text) && hasSpelling(list, text))
      return explainSkip({ code: 'in-list' });
    const entry = { text, clue: oneLine(clue) };
    return edit(({ entries }) => ({ entries: replaceEntry(entries, old, entry) }), TEXT.changed(text));
  };
  // Another tab may have left this as the last entry, and a list is never empty.
  const remove = (): Promise<string | undefined> | string =>
    list.entries.includes('\n')
      ? edit(({ entries }) => ({ entries: replaceEntry(entries, old) || entries }), TEXT.removed(old.text))
      : TEXT.lastEntry;

  return (
    <EditSheet title={TEXT.editEntry} save={save} remove={remove} close={close}>
      <TextField label={IMPORT_TEXT.columns.entry} value={typed} limit={MAX_SECRET} onInput={setTyped} />
      <TextField label={TEXT.clue} value={clue} limit={MAX_CLUE} onInput={setClue} />
    </EditSheet>
  );
}
