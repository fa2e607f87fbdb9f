import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { languageCodeOf } from '../../../shared/game/language.ts';
import type { Words } from '../../../shared/lists/pool.ts';
import type { Chosen } from '../../../shared/lists/read.ts';
import { wordLanguage } from '../../storage/languages.ts';
import { whyNotLoaded } from '../../ui/lazy.tsx';
import { explainFault } from './explain.ts';
import { previewOf } from './jobs.ts';
import type { Preview, ReadJob } from './list.worker.ts';

const TYPING_PAUSE_MS = 200;

interface Previewing {
  preview?: Preview;
  fault?: string;
  /** The preview, if any, is of an earlier text or layout. */
  isStale: boolean;
}

/** Reads a file or typed text, and again whenever it changes. Entries for a `list` are read in its language. */
export function usePreview(source: File | string, chosen: Chosen, list: Words | undefined): Previewing {
  const isTyped = typeof source === 'string';
  const known = list?.entries ?? '';
  const language = list ? languageCodeOf(list) : chosen.language;
  const job = useMemo(
    () =>
      isTyped && !source.trim()
        ? undefined
        : {
            file: isTyped ? new File([source], '') : source,
            chosen: { ...chosen, language },
            known,
            usual: wordLanguage(),
          },
    [source, chosen, known, language],
  );
  const [last, setLast] = useState<{ job?: ReadJob; preview?: Preview; fault?: string }>({});

  useLayoutEffect(() => {
    if (!job) return setLast({});
    const unwanted = new AbortController();
    const read = (): Promise<void> =>
      previewOf(job, unwanted.signal).then(
        (result) =>
          setLast('code' in result ? { job, fault: explainFault(result) } : { job, preview: result }),
        () => setLast({ job, fault: whyNotLoaded() }),
      );
    const timer = setTimeout(read, isTyped ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      unwanted.abort();
    };
  }, [job]);

  const isStale = last.job !== job;
  // Another file's preview would mislead, where that of the text a moment ago only keeps the page still.
  const isRelated = job && (isTyped ? !last.job?.file.name : last.job?.file === source);
  return isRelated ? { preview: last.preview, fault: last.fault, isStale } : { isStale };
}
