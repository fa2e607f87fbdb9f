import { handIns } from './hand-ins.ts';
import { madeLinks } from './made-links.ts';
import { ownDailies } from './own-dailies.ts';
import { people } from './people.ts';
import { results } from './results.ts';
import type { Shelf, Shelved } from './shelf.ts';
import { visits } from './visits.ts';

/** What the export carries besides games and lists. */
export const SHELVES = [
  madeLinks,
  visits,
  handIns,
  ownDailies,
  people,
  results,
] as unknown as Shelf<Shelved>[];
