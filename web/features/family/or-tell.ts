import { notify } from '../../lib/notice.ts';

/** For a change that a tap starts. The screen follows what is stored, so only a failure needs telling. */
export const orTell = (change: Promise<unknown>): void => void change.catch(() => notify('cannotSave'));
