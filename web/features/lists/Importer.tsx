import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { IMPORT_TEXT as TEXT } from '#text/lists.ts';
import { type InLanguage, inLanguage, languageCodeOf } from '../../../shared/game/language.ts';
import { oneLine, shortened } from '../../../shared/lists/cells.ts';
import { MAX_TITLE } from '../../../shared/lists/entries.ts';
import type { Chosen } from '../../../shared/lists/read.ts';
import { AlphabetChoice } from '../../game/AlphabetChoice.tsx';
import type { SavedList } from '../../storage/saved-list.ts';
import { TextField } from '../../ui/TextField.tsx';
import { shareOf } from './explain.ts';
import { LayoutChoices } from './LayoutChoices.tsx';
import type { Preview } from './list.worker.ts';
import { PagedTable } from './PagedTable.tsx';
import { SourceField } from './SourceField.tsx';
import { usePreview } from './use-preview.ts';

interface Draft {
  typed: string;
  file?: File | undefined;
  title?: string;
  chosen: Chosen;
}

const EMPTY: Draft = { typed: '', chosen: {} };

/** By the id of the list that is added to. A visit to another screen loses nothing. */
const drafts = new Map<string | undefined, Draft>();

interface ImporterProps {
  /** The list to add to. Without one, a new list is made. */
  list?: SavedList;
  /** Resolves to why the entries could not be saved, if they could not. */
  save(entries: string, title: string, language: InLanguage): Promise<string | undefined>;
}

function titleOf({ file }: Draft, preview: Preview): string {
  const stem = file?.name.replace(/\.\w+$/, '').replaceAll('_', ' ');
  const named = stem !== TEXT.pasted && shortened(oneLine(stem ?? ''), MAX_TITLE);
  return preview.title || named || TEXT.untitled;
}

/** Takes words in any form, shows what was read, and saves it. */
export function Importer({ list, save }: ImporterProps): JSX.Element {
  const [draft, setDraft] = useState(drafts.get(list?.id) ?? EMPTY);
  drafts.set(list?.id, draft);
  const change = (part: Partial<Draft>): void => setDraft((now) => ({ ...now, ...part }));
  const { preview, fault, isStale } = usePreview(draft.file ?? draft.typed, draft.chosen, list);
  const [failure, setFailure] = useState<string>();

  // A save waits for the reading of the last thing typed.
  const [isSaving, setSaving] = useState(false);
  useLayoutEffect(() => {
    if (!isSaving || isStale) return;
    if (!preview?.entries) return setSaving(false);
    save(
      preview.entries,
      oneLine(draft.title ?? '') || titleOf(draft, preview),
      inLanguage(preview.language),
    ).then((refusal) => {
      setFailure(refusal);
      setSaving(false);
      if (!refusal) setDraft(draft.file ? { ...EMPTY, typed: draft.typed } : EMPTY);
    });
  }, [isSaving, isSaving && isStale]);
  const submit = (event: Event): void => {
    event.preventDefault();
    setFailure(undefined);
    setSaving(true);
  };

  return (
    <form class="importer" onSubmit={submit}>
      <SourceField
        typed={draft.typed}
        file={draft.file}
        onType={(typed) => change(typed ? { typed } : EMPTY)}
        onFile={(file) => change({ file, chosen: {} })}
      />
      <p class="found" role="status">
        {preview ? <Found preview={preview} /> : isStale && draft.file && TEXT.reading}
      </p>
      {preview && (
        <LayoutChoices
          preview={preview}
          chosen={draft.chosen}
          onChange={(chosen) => change({ chosen: { ...chosen, language: draft.chosen.language } })}
        />
      )}
      {preview && !list && (
        <AlphabetChoice
          value={{ language: draft.chosen.language ?? preview.language }}
          onChange={(picked) => change({ chosen: { ...draft.chosen, language: languageCodeOf(picked) } })}
        />
      )}
      {preview && <Tables preview={preview} />}
      <p class="error" role="alert">
        {fault ?? failure}
      </p>
      {preview?.entries && (
        <div class="list-save">
          {!list && (
            <TextField
              label={TEXT.name}
              value={draft.title ?? titleOf(draft, preview)}
              limit={MAX_TITLE}
              onInput={(title) => change({ title })}
            />
          )}
          <button type="submit" class="button primary">
            {TEXT.save}
          </button>
        </div>
      )}
    </form>
  );
}

function Found({ preview: { counts } }: { preview: Preview }): JSX.Element {
  return (
    <>
      <b>{TEXT.found(counts.entries, counts.skipped)}</b>{' '}
      {counts.entries > 0 && (
        <span class="help">{TEXT.usable[shareOf(counts.words, counts.entries)](counts.words)}</span>
      )}
    </>
  );
}

function Tables({ preview: { entries, skipped } }: { preview: Preview }): JSX.Element {
  const { entry, clue, line, text, reason } = TEXT.columns;
  return (
    <>
      <PagedTable
        caption={TEXT.read}
        columns={entries.includes('\t') ? [entry, clue] : [entry]}
        lines={entries}
        size={8}
      />
      <PagedTable
        caption={TEXT.skipped}
        columns={[line, text, reason]}
        lines={skipped}
        size={20}
        look="skipped"
      />
    </>
  );
}
