import type { ComponentChild } from 'preact';
import type { TROUBLE_TEXT } from '#text/common.ts';
import { Cell } from './cell.ts';

type Trouble = keyof typeof TROUBLE_TEXT;

/** News about the app as a whole, or a trouble's name. It shows above every screen until it is dismissed. */
export const notice = new Cell<ComponentChild>(undefined);

const told = new Set<Trouble>();

export function notify(trouble: Trouble): void {
  notice.value = trouble;
}

export function notifyOnce(trouble: Trouble): void {
  if (!told.has(trouble)) notify(trouble);
  told.add(trouble);
}

/** Tells of a trouble once as it begins, and takes the notice down when it is over. */
export function notifyWhile(isSo: boolean, trouble: Trouble): void {
  if (isSo) notifyOnce(trouble);
  else if (told.delete(trouble) && notice.value === trouble) notice.value = undefined;
}
