import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { EDIT_TEXT, PREVIEW_TEXT, IMPORT_TEXT as TEXT } from '#text/lists.ts';
import { inLanguage, languageCodeOf } from '../../../shared/game/language.ts';
import { oneLine, shortened } from '../../../shared/lists/cells.ts';
import { countEntries, MAX_TITLE } from '../../../shared/lists/entries.ts';
import { type Fixed, type Fixes, NO_FIXES, withFixes } from '../../../shared/lists/fixes.ts';
import { countWords } from '../../../shared/lists/pool.ts';
import type { Chosen } from '../../../shared/lists/read.ts';
import type { ListFacts } from '../../../shared/lists/write.ts';
import { AlphabetChoice } from '../../game/AlphabetChoice.tsx';
import type { SavedList } from '../../storage/saved-list.ts';
import { TextField } from '../../ui/TextField.tsx';
import { shareOf } from './explain.ts';
import { GuessOptions, type GuessRules } from './GuessOptions.tsx';
import { LayoutChoices } from './LayoutChoices.tsx';
import { PreviewTables } from './PreviewTables.tsx';
import type { Preview } from './preview.ts';
import { Readings } from './Readings.tsx';
import { SourceField } from './SourceField.tsx';
import { usePreviews } from './use-preview.ts';

interface Draft {
  typed: string;
  file?: File | undefined;
  title?: string | undefined;
  /** The entry that was made the title. */
  titled?: string | undefined;
  /** The id of the reading that was picked. It counts only while that reading is on offer. */
  picked?: string | undefined;
  chosen: Chosen;
  /** The sheet that `chosen` is about. */
  sheet?: string | undefined;
  fixes: Fixes;
  guesses?: GuessRules;
}

const EMPTY: Draft = { typed: '', chosen: {}, fixes: NO_FIXES };

/** By the id of the list that is added to. A visit to another screen loses nothing. */
const drafts = new Map<string | undefined, Draft>();

interface ImporterProps {
  /** The list to add to. Without one, a new list is made. */
  list?: SavedList;
  /** Resolves to why the entries could not be saved, if they could not. */
  save(entries: string, facts: ListFacts): Promise<string | undefined>;
}

function titleOf({ file }: Draft, preview: Preview): string {
  const stem = preview.sheet ?? file?.name.replace(/\.\w+$/, '').replaceAll('_', ' ');
  const named = stem !== TEXT.pasted && shortened(oneLine(stem ?? ''), MAX_TITLE);
  return preview.title || named || TEXT.untitled;
}

/** What was settled about one text is not for another that is pasted over it. */
function retyped(draft: Draft, typed: string): Draft {
  if (!typed) return EMPTY;
  const isKept = typed.startsWith(draft.typed.slice(0, 9)) || typed.endsWith(draft.typed.slice(-9));
  return isKept
    ? { ...draft, typed }
    : { ...draft, typed, chosen: { language: draft.chosen.language }, picked: undefined };
}

/** With several readings, there is none until the player picks one. */
function pickedOf(previews: Preview[], { picked, sheet }: Draft): Preview | undefined {
  const ofSheet = previews.filter((each) => each.sheet === sheet);
  return previews.find(({ id }) => id === picked) ?? (ofSheet.length === 1 ? ofSheet[0] : undefined);
}

/** Takes words in any form, shows what was read, and saves it. */
export function Importer({ list, save }: ImporterProps): JSX.Element {
  const [draft, setDraft] = useState(drafts.get(list?.id) ?? EMPTY);
  drafts.set(list?.id, draft);
  const change = (part: Partial<Draft>): void => setDraft((now) => ({ ...now, ...part }));
  const {
    previews = [],
    fault,
    isStale,
  } = usePreviews(draft.file ?? draft.typed, draft.chosen, draft.sheet, list);
  const preview = pickedOf(previews, draft);
  const fixed = useMemo(() => preview && withFixes(preview, draft.fixes), [preview, draft.fixes]);
  const guesses = draft.guesses ?? {
    isDictionary: Boolean(preview?.isDictionary),
    anyLetters: preview?.anyLetters,
  };
  const [failure, setFailure] = useState<string>();
  useLayoutEffect(() => setFailure(undefined), [draft.picked, draft.typed, draft.file]);
  const form = useRef<HTMLFormElement>(null);

  // A save waits for the reading of the last thing typed.
  const [isSaving, setSaving] = useState(false);
  useLayoutEffect(() => {
    if (!isSaving || isStale) return;
    if (!preview && previews.length > 1) {
      setFailure(PREVIEW_TEXT.chooseFirst);
      form.current?.querySelector<HTMLElement>('[data-reading] input')?.focus();
    }
    if (!preview || !fixed?.entries) return setSaving(false);
    const title = oneLine(draft.title ?? '') || titleOf(draft, preview);
    save(fixed.entries, { title, ...inLanguage(preview.language), ...guesses }).then((refusal) => {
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

  const fix = (kind: keyof Fixes, old: string, line: string, title?: string): void =>
    setDraft((now) => ({
      ...now,
      fixes: { ...now.fixes, [kind]: new Map(now.fixes[kind]).set(old, line) },
      ...(now.titled === old && { title: undefined, titled: undefined }),
      ...(title && { title: shortened(title.replace('\t', ' – '), MAX_TITLE), titled: old }),
    }));

  return (
    <form class="importer" ref={form} onSubmit={submit}>
      <SourceField
        typed={draft.typed}
        file={draft.file}
        onType={(typed) => setDraft((now) => retyped(now, typed))}
        onFile={(file) =>
          setDraft(({ typed, title, titled }) => ({
            ...EMPTY,
            typed,
            file,
            title: titled ? undefined : title,
          }))
        }
      />
      {previews.length > 1 && (
        <Readings previews={previews} picked={preview} onPick={({ id }) => change({ picked: id })} />
      )}
      <p class="found" role="status">
        {preview && fixed && <Found preview={preview} fixed={fixed} />}
        {!preview && previews.length > 1 && <span class="spoken">{PREVIEW_TEXT.chooseFirst}</span>}
        {previews.length === 0 && isStale && draft.file && TEXT.reading}
      </p>
      {preview && fixed && (
        <>
          <LayoutChoices
            preview={preview}
            chosen={preview.sheet === draft.sheet ? draft.chosen : {}}
            onChange={(chosen) =>
              change({ chosen: { ...chosen, language: draft.chosen.language }, sheet: preview.sheet })
            }
          />
          <PreviewTables
            preview={preview}
            fixed={fixed}
            known={list?.entries}
            fix={fix}
            titled={draft.titled}
          />
        </>
      )}
      {preview && !list && (
        <>
          <AlphabetChoice
            value={{ language: draft.chosen.language ?? preview.language }}
            onChange={(picked) => change({ chosen: { ...draft.chosen, language: languageCodeOf(picked) } })}
          />
          <GuessOptions value={guesses} onChange={(rules) => change({ guesses: rules })} />
        </>
      )}
      <p class="error" role="alert">
        {fault ?? failure}
      </p>
      {(fixed ? fixed.entries : previews.length > 1) && (
        <div class="list-save">
          {!list && preview && (
            <TextField
              label={TEXT.name}
              value={draft.title ?? titleOf(draft, preview)}
              limit={MAX_TITLE}
              onInput={(title) => change({ title, titled: undefined })}
            />
          )}
          <button type="submit" class="button primary">
            {list ? EDIT_TEXT.addThese : TEXT.save}
          </button>
        </div>
      )}
    </form>
  );
}

function Found({ preview, fixed: { entries, skipped } }: { preview: Preview; fixed: Fixed }): JSX.Element {
  const [count, left, words] = useMemo(
    () =>
      [
        countEntries(entries),
        countEntries(skipped),
        entries === preview.entries ? preview.words : countWords({ ...preview, entries }),
      ] as const,
    [entries, skipped, preview],
  );
  return (
    <>
      <b>{TEXT.found(count, left)}</b>{' '}
      {count > 0 && <span class="help">{TEXT.usable[shareOf(words, count)](words)}</span>}
    </>
  );
}
