import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { languageCodeOf } from '../../../shared/game/language.ts';
import type { Words } from '../../../shared/lists/pool.ts';
import type { Chosen } from '../../../shared/lists/read.ts';
import { wordLanguage } from '../../storage/languages.ts';
import { whyNotLoaded } from '../../ui/lazy.tsx';
import { explainFault } from './explain.ts';
import { previewsOf } from './jobs.ts';
import type { Preview } from './preview.ts';

const TYPING_PAUSE_MS = 200;

interface Previewing {
  previews?: Preview[];
  fault?: string;
  /** The previews, if any, are of an earlier text or layout. */
  isStale: boolean;
}

/** Reads a file or typed text, and again whenever it changes. Entries for a `list` are read in its language. */
export function usePreviews(
  source: File | string,
  chosen: Chosen,
  sheet: string | undefined,
  list: Words | undefined,
): Previewing {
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
            sheet,
            known,
            usual: wordLanguage(),
          },
    [source, chosen, sheet, known, language],
  );
  const [last, setLast] = useState<{ job?: typeof job; previews?: Preview[]; fault?: string }>({});

  useLayoutEffect(() => {
    if (!job) return setLast({});
    const unwanted = new AbortController();
    const read = (): Promise<unknown> =>
      previewsOf(job.file, job, unwanted.signal).then(
        (result) =>
          unwanted.signal.aborted ||
          setLast('code' in result ? { job, fault: explainFault(result) } : { job, previews: result }),
        () => unwanted.signal.aborted || setLast({ job, fault: whyNotLoaded() }),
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
  return isRelated ? { previews: last.previews, fault: last.fault, isStale } : { isStale };
}
