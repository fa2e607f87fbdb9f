// Judges whether a definition makes a fair hint. It knows no language: that comes as `HintRules`.
import type { Language } from '../../shared/game/language.ts';
import { type Grammar, masker } from '../../shared/referee/mask-definition.ts';

/** How a language builds its words. Everything is folded: lower case, no accents. */
export interface HintRules {
  /** Words that tell a player nothing, and so can neither make a hint nor spoil one. */
  stopWords: readonly string[];
  /** Openings that only point to a related word, such as "of or relating to". */
  formulas: readonly string[];
  prefixes: readonly string[];
  /** Endings, of inflection and derivation alike. */
  suffixes: readonly string[];
  /** How a stem may be spelled before an ending, and how it is spelled alone. */
  respellings: readonly (readonly [RegExp, string])[];
  /** Sets of relatives that no affix connects. */
  families: readonly (readonly string[])[];
  /** The part that a referee needs too. */
  masking: Grammar;
}

/** Says what is wrong with a definition as a hint, if anything is. */
export type HintCheck = (text: string, definition: string) => string | undefined;

/** Shorter parts turn up in words by chance. */
const SHORTEST_PART = 3;
/** Words in double quotes show the entry in use, so they may hold it. The hint masks it there. */
const EXAMPLE = /"[^"]*"/g;

/** `vocabulary` is the everyday words: only they count as stems, or as parts of a compound. */
export function hintCheck(rules: HintRules, vocabulary: ReadonlySet<string>, language: Language): HintCheck {
  const maskDefinition = masker(language, rules.masking);
  const wordsOf = (text: string): string[] => language.fold(text).match(/\p{L}+/gu) ?? [];
  const stopWords = new Set(rules.stopWords);
  const telling = (text: string): string[] => wordsOf(text).filter((word) => !stopWords.has(word));
  const { stemsOf, partsOf } = wordBuilding(rules, vocabulary);

  return (text, definition) => {
    const hintOf = (part: string): string => maskDefinition({ text, definition: part }) ?? '';
    const hint = hintOf(definition);
    const meaning = definition.replace(EXAMPLE, '');
    const meaningShown = hintOf(meaning);
    if (telling(meaningShown).length === 0 && !/\p{N}/u.test(meaning))
      return `is empty: "${hint}" says nothing`;
    if (meaningShown !== meaning) return `is circular: it has to be masked, as "${hint}"`;
    const formula = rules.formulas.find((opening) => language.fold(meaning).startsWith(`${opening} `));
    if (formula) return `is circular: "${formula}" only points to another word`;

    const parts = new Set(telling(text).flatMap(partsOf));
    const giveaway = telling(hint).find((word) => stemsOf(word).some((stem) => parts.has(stem)));
    return giveaway && `gives the word away: "${hint}" has "${giveaway}"`;
  };
}

type Analysis = (word: string) => string[];

function wordBuilding(
  { prefixes, suffixes, respellings, families }: HintRules,
  vocabulary: ReadonlySet<string>,
): Record<'stemsOf' | 'partsOf', Analysis> {
  const heads = new Map(families.flatMap((family) => family.map((word) => [word, family[0] ?? word])));
  const isWord = (part: string): boolean =>
    heads.has(part) || (part.length >= SHORTEST_PART && vocabulary.has(part));

  /** "Happiness" gives itself and "happy"; "teeth" gives itself and "tooth". */
  const stemsOf: Analysis = remembered((word) => {
    const bare = suffixes
      .filter((suffix) => word.endsWith(suffix))
      .map((suffix) => word.slice(0, -suffix.length))
      .flatMap((stem) => [stem, ...respellings.map(([joined, alone]) => stem.replace(joined, alone))])
      .filter((stem) => stem.length < word.length && isWord(stem));
    return [word, heads.get(word) ?? word, ...bare.flatMap(stemsOf)];
  });

  /** Its stems, and theirs after a prefix or on either side of a join: "teapots" has "tea" and "pot". */
  const partsOf: Analysis = remembered((word) =>
    stemsOf(word).flatMap((stem) => [
      stem,
      ...[...stem].flatMap((_, at) => {
        const [start, end] = [stem.slice(0, at), stem.slice(at)];
        if (at === 0 || !stemsOf(end).some(isWord)) return [];
        if (prefixes.includes(start)) return partsOf(end);
        return isWord(start) ? [...stemsOf(start), ...partsOf(end)] : [];
      }),
    ]),
  );

  return { stemsOf, partsOf };
}

/** Definitions use the same few thousand words over and over. */
function remembered(analyse: Analysis): Analysis {
  const known = new Map<string, string[]>();
  return (word) => {
    const found = known.get(word) ?? [...new Set(analyse(word))];
    known.set(word, found);
    return found;
  };
}
