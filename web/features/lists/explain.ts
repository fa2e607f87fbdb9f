import { FILE_FAULTS, SKIP_TEXT } from '#text/lists.ts';
import type { SkipReason } from '../../../shared/lists/collect.ts';
import { languageName } from '../../../shared/text/languages.ts';
import { explain } from '../../table/explain-refusal.ts';
import { type FileFault, MAX_MEGABYTES, MAX_UNPACKED_MEGABYTES } from './decode.ts';

export function explainSkip(reason: SkipReason): string {
  switch (reason.code) {
    case 'heading':
    case 'no-entry':
    case 'damaged':
    case 'in-list':
    case 'secret-without-letters':
    case 'secret-too-long':
      return SKIP_TEXT[reason.code];
    case 'duplicate':
      return SKIP_TEXT.duplicate(reason.of);
    case 'unreachable-letter':
      return reason.language
        ? `${explain(reason)} ${SKIP_TEXT.playableIn(languageName(reason.language))}`
        : explain(reason);
    default:
      return explain(reason);
  }
}

export function explainFault(fault: FileFault): string {
  if ('line' in fault) return FILE_FAULTS[fault.code](fault.line);
  if (fault.code === 'big-workbook') return FILE_FAULTS[fault.code](MAX_UNPACKED_MEGABYTES);
  return fault.code === 'too-big' ? FILE_FAULTS[fault.code](MAX_MEGABYTES) : FILE_FAULTS[fault.code];
}

/** How many of a list's entries suit Guess the Word. */
export function shareOf(words: number, entries: number): 'none' | 'some' | 'all' {
  if (words === 0) return 'none';
  return words === entries && entries > 1 ? 'all' : 'some';
}
