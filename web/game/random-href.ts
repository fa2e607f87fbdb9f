import type { Mode } from '../../shared/game/modes.ts';

/** The address of a random game like this one. */
export const randomHref = ({ mode, boards }: { mode: Mode; boards?: number | undefined }): string =>
  boards ? `#/boards/${boards}` : `#/${mode}`;
