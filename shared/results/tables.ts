// A message holds places in these lists, so they are only ever added to, at the end.
import type { LanguageCode } from '../game/language.ts';
import type { Mode } from '../game/modes.ts';

export const SERIES_IDS = ['', '-es', '-fr', '-de', '-pt', '-pl'].flatMap((language) =>
  ['guess-the-word', 'classic', 'four'].map((name) => name + language),
);

export const MODE_IDS: Mode[] = ['guess-the-word', 'classic', 'pioneers', 'lives', 'six-guesses'];

export const LANGUAGE_IDS = 'en es fr de pt pl it nl sv tr ru uk el'.split(' ') as LanguageCode[];
