// Links that were made on this device. Whoever made one knows its answers, so playing it does not count.
import * as v from 'valibot';
import { idOfLink } from '../../shared/links/link.ts';
import { Kept } from './kept.ts';

const MOST = 1000;

let kept: Kept<string[]> | undefined;

/** Read when first needed, so that the export's format can be loaded without a page. */
function own(): Kept<string[]> {
  kept ??= new Kept('last-word.own-links.1', (stored) => (v.is(v.array(v.string()), stored) ? stored : []));
  return kept;
}

export const isOwnLink = (link: string): boolean => own().value.includes(idOfLink(link));

export const rememberOwnLink = (link: string): void =>
  own().keep([...own().value, idOfLink(link)].slice(-MOST));
