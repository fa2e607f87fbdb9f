// Expands a Hunspell dictionary into single words. It knows what our dictionaries use: no compounds.
import type { Headword } from './word-packages.ts';

interface Affix {
  strip: string;
  add: string;
  /** Affixes that may follow this one. */
  flags: string[];
  fits: RegExp;
}

interface AffixClass {
  isPrefix: boolean;
  /** Whether it combines with affixes at the other end of the word. */
  crosses: boolean;
  affixes: Affix[];
  /** The most letters that any of its affixes looks at. */
  reach: number;
  /** The affixes that fit, by those letters. Testing each against every stem would take ten times as long. */
  fitting: Map<string, Affix[]>;
}

const LOWER_CASE = /^\p{Ll}*$/u;

function readAffixes(aff: string, flagsOf: (text?: string) => string[]): Map<string, AffixClass> {
  const classes = new Map<string, AffixClass>();
  for (const [line] of aff.matchAll(/^[PS]FX.*/gm)) {
    const [kind, flag = '', first = '', second = '', condition = '.'] = line.trim().split(/\s+/);
    const isPrefix = kind === 'PFX';
    const known = classes.get(flag);
    if (!known) {
      classes.set(flag, { isPrefix, crosses: first === 'Y', affixes: [], reach: 1, fitting: new Map() });
      continue;
    }
    const [added = '', flags] = second.split('/');
    const [strip = '', add = ''] = [first, added].map((part) => (part === '0' ? '' : part));
    // Elisions and hyphenated pronouns make phrases, not words.
    if (!LOWER_CASE.test(add)) continue;
    const pattern = condition.replaceAll('-', '\\-');
    const fits = new RegExp(isPrefix ? `^(?=${strip})${pattern}` : `${pattern}(?<=${strip})$`);
    known.affixes.push({ strip, add, flags: flagsOf(flags), fits });
    known.reach = Math.max(known.reach, strip.length, condition.replace(/\[.*?\]/g, '.').length);
  }
  return classes;
}

function affixesFor({ isPrefix, affixes, reach, fitting }: AffixClass, word: string): Affix[] {
  const edge = isPrefix ? word.slice(0, reach) : word.slice(-reach);
  let found = fitting.get(edge);
  if (!found) {
    found = affixes.filter(({ fits }) => fits.test(edge));
    fitting.set(edge, found);
  }
  return found;
}

/** Each lower-case entry, with its forms of up to `longest` letters. */
export function* expandHunspell(aff: string, dic: string, longest: number): Generator<Headword> {
  const setting = (name: string): string => aff.match(new RegExp(`^${name}\\s+(\\S+)`, 'm'))?.[1] ?? '';
  const flagPattern = setting('FLAG') === 'long' ? /../g : /./gu;
  const flagsOf = (text = ''): string[] => text.match(flagPattern) ?? [];
  const classes = readAffixes(aff, flagsOf);
  const [needsAffix, forbidden] = [setting('NEEDAFFIX'), setting('FORBIDDENWORD')];

  function addForms(forms: string[], word: string, flags: string[], prefixes: string[], depth: number): void {
    if (word.length <= longest && !flags.includes(needsAffix)) forms.push(word);
    for (const flag of prefixes) {
      const group = classes.get(flag) as AffixClass;
      if (depth > 0 && !group.crosses) continue;
      for (const { strip, add, flags: next } of affixesFor(group, word))
        if (add.length + word.length - strip.length <= longest)
          addForms(forms, add + word.slice(strip.length), next, [], 1);
    }
    // Hunspell allows two suffixes in a row.
    if (depth === 2) return;
    for (const flag of flags) {
      const group = classes.get(flag);
      if (!group || group.isPrefix) continue;
      for (const { strip, add, flags: next } of affixesFor(group, word)) {
        const kept = word.length - strip.length;
        if (kept + add.length > longest) continue;
        const carried = group.crosses ? prefixes : [];
        const all = next.length > 0 ? carried.concat(next.filter(isPrefix)) : carried;
        addForms(forms, word.slice(0, kept) + add, next, all, depth + 1);
      }
    }
  }
  const isPrefix = (flag: string): boolean => {
    const group = classes.get(flag);
    return group?.isPrefix === true && group.affixes.length > 0;
  };

  for (const [, text = '', flagText] of dic.matchAll(/^(\p{Ll}+)(?:\/(\S+))?(?=\t|\s*$)/gmu)) {
    const flags = flagsOf(flagText);
    if (flags.includes(forbidden)) continue;
    const forms: string[] = [];
    addForms(forms, text, flags, flags.filter(isPrefix), 0);
    yield { text, forms };
  }
}
