// Links that were made on this device. Whoever made one knows its answers, so playing it does not count.
import * as v from 'valibot';
import { idOfLink } from '../../shared/links/link.ts';
import { Kept } from './kept.ts';

const MOST = 1000;

const own = new Kept('last-word.own-links.1', (stored) => (v.is(v.array(v.string()), stored) ? stored : []));

export const isOwnLink = (link: string): boolean => own.value.includes(idOfLink(link));

export const rememberOwnLink = (link: string): void => own.keep([...own.value, idOfLink(link)].slice(-MOST));
