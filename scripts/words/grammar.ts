import { ENGLISH_HINTS } from './english-hints.ts';
import type { HintRules } from './hint-check.ts';
import type { Reader } from './text-file.ts';

const HEADINGS = ['stop words', 'prefixes', 'endings'];

/** English's rules are code, since they go further than the file can: respellings and irregular families. */
export function readGrammar(reader: Reader, path: string): HintRules {
  const { code, fold } = reader.language;
  if (code === 'en') return ENGLISH_HINTS;
  const lines = reader.lines(path);
  for (const { text, place } of lines)
    if (!HEADINGS.includes(text)) reader.fault(place, `"${text}" is not one of: ${HEADINGS.join(', ')}`);
  const [stopWords = [], prefixes = [], suffixes = []] = HEADINGS.map((heading) => {
    const words = fold(lines.find(({ text }) => text === heading)?.note ?? '').match(/\p{L}+/gu);
    return words ? [...new Set(words)] : reader.fault(path, `add a line "${heading} | …"`);
  });
  return {
    stopWords,
    prefixes,
    suffixes,
    formulas: [],
    respellings: [],
    families: [],
    masking: { stopWords, endings: suffixes },
  };
}
