import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { EDIT_TEXT, IMPORT_TEXT, PREVIEW_TEXT as TEXT } from '#text/lists.ts';
import { languageOf } from '../../../shared/game/language.ts';
import { checkEntry, oneLine } from '../../../shared/lists/cells.ts';
import { entryIn, type ListEntry, lineOf } from '../../../shared/lists/entries.ts';
import { type Fixed, type Fixes, skippedIn } from '../../../shared/lists/fixes.ts';
import { hasSpelling } from '../../../shared/lists/pool.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Doubts } from './Doubts.tsx';
import { explainSkip } from './explain.ts';
import { PagedTable } from './PagedTable.tsx';
import type { Preview } from './preview.ts';
import { RowEditor } from './RowEditor.tsx';

const PAGE_SIZE = 20;

interface TablesProps {
  preview: Preview;
  fixed: Fixed;
  /** The packed entries of the list that is being added to. Such a list has its title already. */
  known: string | undefined;
  /** `title` is the line of the entry that is to be the title. */
  fix(kind: keyof Fixes, old: string, line: string, title?: string): void;
  /** The line of the entry that was made the title. */
  titled: string | undefined;
}

/** What will be saved and what will not. Any entry can be changed, removed or restored where it stands. */
export function PreviewTables(props: TablesProps): JSX.Element {
  const { preview, fixed } = props;
  const { entry, line, text, reason } = IMPORT_TEXT.columns;
  const odd = preview.odd.filter((each) => !fixed.changed.has(each));
  const box = useRef<HTMLDivElement>(null);
  return (
    <div class="list-tables" ref={box} tabIndex={-1}>
      <Doubts {...props} odd={odd} />
      <PagedTable
        caption={IMPORT_TEXT.read}
        help={TEXT.help}
        columns={[entry, TEXT.actions]}
        lines={fixed.rows}
        size={PAGE_SIZE}
        look="preview"
        draw={(row) => <EntryRow key={row} {...props} row={row} isOdd={odd.includes(row)} />}
      />
      <PagedTable
        caption={IMPORT_TEXT.skipped}
        columns={[line, `${text} · ${reason}`, TEXT.actions]}
        lines={fixed.skipped}
        size={PAGE_SIZE}
        look="skipped"
        draw={(row) => (
          <SkippedRow
            key={row}
            {...props}
            row={row}
            onGone={() => box.current?.focus({ preventScroll: true })}
          />
        )}
      />
    </div>
  );
}

/** Takes an entry in place of `old`, or gives the reason why not. */
function taking({ preview, fixed, known }: TablesProps, old: string, keep: (line: string) => void) {
  return (entry: ListEntry): string | undefined => {
    const { language } = preview;
    const { small } = languageOf(preview);
    const text = checkEntry(entry.text, preview);
    if (typeof text !== 'string') return explainSkip(text);
    const isTaken =
      small(text) !== small(entryIn(old).text) &&
      hasSpelling({ language, entries: `${known ?? ''}\n${fixed.entries}` }, text);
    if (isTaken) return explainSkip({ code: 'in-list' });
    keep(lineOf({ text, clue: oneLine(entry.clue ?? '') }));
    return undefined;
  };
}

function Shown({ entry: { text, clue } }: { entry: ListEntry }): JSX.Element {
  return (
    <>
      <bdi>{text}</bdi> {clue && <bdi class="clue">{clue}</bdi>}
    </>
  );
}

function EntryRow({ row, isOdd, ...props }: TablesProps & { row: string; isOdd: boolean }): JSX.Element {
  const { fixed, fix, known, titled } = props;
  const now = fixed.changed.get(row) ?? row;
  /** A removed entry comes back as it last was. */
  const last = useRef(row);
  if (now) last.current = now;
  const entry = entryIn(last.current);
  const [editing, setEditing] = useState<{ refusal?: string }>();
  const take = taking(props, now, (line) => fix('changed', row, line));

  // The control that had the focus has gone.
  const element = useRef<HTMLTableRowElement>(null);
  const isUsed = useRef(false);
  useLayoutEffect(() => {
    if (isUsed.current && !editing) element.current?.querySelector('button')?.focus();
    isUsed.current = Boolean(editing);
  }, [!now, editing]);
  const acting = (act: () => void) => (): void => {
    isUsed.current = true;
    act();
  };
  const restore = (): void => {
    const refusal = take(entry);
    if (refusal) setEditing({ refusal });
  };

  if (editing)
    return (
      <tr ref={element}>
        <RowEditor entry={entry} take={take} refusal={editing.refusal} close={() => setEditing(undefined)} />
      </tr>
    );
  if (!now)
    return (
      <tr ref={element}>
        <td>
          <s>
            <Shown entry={entry} />
          </s>{' '}
          <span class="help">{titled === row ? TEXT.isTitle : TEXT.isRemoved}</span>
        </td>
        <td>
          <button key="restore" type="button" class="link" onClick={acting(restore)}>
            {TEXT.restore}
            <span class="spoken"> {entry.text}</span>
          </button>
        </td>
      </tr>
    );
  return (
    <tr ref={element} class={isOdd ? 'odd' : undefined}>
      <td>
        <button type="button" class="list-entry" onClick={() => setEditing({})}>
          <Shown entry={entry} />
        </button>
      </td>
      <td>
        {!known && (
          <button
            key="title"
            type="button"
            class="link"
            aria-label={TEXT.makeTitle(entry.text)}
            onClick={acting(() => fix('changed', row, '', now))}
          >
            {TEXT.title}
          </button>
        )}
        <button
          key="remove"
          type="button"
          class="link"
          aria-label={`${EDIT_TEXT.remove} ${entry.text}`}
          onClick={acting(() => fix('changed', row, ''))}
        >
          <Icon name="close" />
        </button>
      </td>
    </tr>
  );
}

function SkippedRow({ row, onGone, ...props }: TablesProps & { row: string; onGone(): void }): JSX.Element {
  const { line, reason, source } = skippedIn(row);
  const entry = entryIn(source);
  /** Why it cannot be restored as it is. */
  const [refusal, setRefusal] = useState<string>();
  const take = taking(props, '', (taken) => {
    props.fix('restored', source, taken);
    onGone();
  });
  const close = (): void => {
    setRefusal(undefined);
    onGone();
  };
  return refusal ? (
    <tr>
      <RowEditor entry={entry} take={take} refusal={refusal} close={close} />
    </tr>
  ) : (
    <tr>
      <td>{line}</td>
      <td>
        <Shown entry={entry} />
        <span class="help">{reason}</span>
      </td>
      <td>
        <button
          type="button"
          class="link"
          onClick={() => setRefusal(take({ ...entry, text: entry.text.replace(/^#+\s*|:$/g, '') }))}
        >
          {TEXT.restore}
          <span class="spoken"> {entry.text}</span>
        </button>
      </td>
    </tr>
  );
}
