// What the form of a round begins with.
import { MAX_ENTRIES } from '../../../../shared/links/limits.ts';
import type { Round } from '../../../../shared/links/round.ts';
import type { SetRules } from '../../../../shared/links/rules.ts';
import { type ListEntry, MAX_TITLE, unpackEntries } from '../../../../shared/lists/entries.ts';
import type { Random } from '../../../../shared/referee/random.ts';
import type { Made } from '../../../storage/made-links.ts';
import type { SavedList } from '../../../storage/saved-list.ts';
import { rulesIn, usualRules } from '../RuleOptions.tsx';
import { drawn, inOrder } from './choosing.ts';

export type Spelling = Pick<Round, 'noHints' | 'noGivingUp' | 'smallLetters' | 'sayAloud'>;

export interface Draft {
  title: string;
  list: string | undefined;
  entries: ListEntry[];
  /** Places among the entries. */
  chosen: number[];
  rules: SetRules;
  spelling: Spelling;
  anyGuess: boolean | undefined;
}

export function draftOfList(list: SavedList, random: Random): Draft {
  const entries = unpackEntries(list.entries);
  const rules = usualRules('classic', { language: list.language, picture: 'flower' });
  return {
    title: list.title.slice(0, MAX_TITLE),
    list: list.id,
    entries,
    chosen: drawn(entries, rules, MAX_ENTRIES, random),
    rules,
    spelling: {},
    anyGuess: list.anyLetters,
  };
}

/**
 * With those of its entries chosen that the numbers name, from 1, or else all. The rest of its list is offered too,
 * as long as that still has every one of them.
 */
export function draftOfMade({ round }: Made, numbers: number[], list: SavedList | undefined): Draft {
  const { title = '', noHints, noGivingUp, smallLetters, sayAloud, anyGuess } = round;
  const own: ListEntry[] = round.entries.map(({ secret, clue }) => ({ text: secret, ...(clue && { clue }) }));
  const listed = list ? unpackEntries(list.entries) : [];
  const inList = own.map((entry) => listed.findIndex(({ text }) => text === entry.text));
  const isInList = !inList.includes(-1);
  const places = isInList ? inList : [...own.keys()];
  const named = numbers.flatMap((number) => places[number - 1] ?? []);
  return {
    title,
    list: list?.id,
    entries: isInList ? listed : own,
    chosen: inOrder(named.length > 0 ? named : places),
    rules: rulesIn(round),
    spelling: { noHints, noGivingUp, smallLetters, sayAloud },
    anyGuess: list ? list.anyLetters : anyGuess,
  };
}
