import type { ComponentChild } from 'preact';
import { Cell } from './cell.ts';

/** News about the app as a whole, shown above every screen until it is dismissed. */
export const notice = new Cell<ComponentChild>(undefined);

const told = new Set<string>();

export function notifyOnce(text: string): void {
  if (!told.has(text)) notice.value = text;
  told.add(text);
}

/** Tells of a trouble once as it begins, and takes the notice down when it is over. */
export function notifyWhile(isSo: boolean, text: string): void {
  if (isSo) notifyOnce(text);
  else if (told.delete(text) && notice.value === text) notice.value = undefined;
}
