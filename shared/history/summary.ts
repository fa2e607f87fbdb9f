import type { LanguageCode } from '../game/language.ts';
import type { Mode } from '../game/modes.ts';
import { originOf } from './origin.ts';

/** `left` is begun and not finished. */
export type Outcome = 'won' | 'lost' | 'left';

/** All that the figures need to know of a game in which a move was made. */
export interface Summary {
  id: string;
  /** When it ended or, if it was left, when it began. */
  at: number;
  /** The date on the player's calendar then. */
  on: string;
  mode: Mode;
  /** How many words were sought at once, if more than one. */
  boards?: number | undefined;
  /** Absent for English. */
  language?: LanguageCode;
  /** Letters in the answer. */
  length: number;
  outcome: Outcome;
  /** Turns, lives or guesses used. */
  spent: number;
  /** Empty until it ends. */
  answer: string;
  /** How many were taken, if any. */
  hints?: number;
  /** The first guess at Guess the Word. */
  opener?: string;
  /** The coach's score, if it has been worked out. */
  skill?: number;
  /** Shared by all games of a daily or a link, on whichever device they were played. */
  puzzle?: string;
  /** The id of a daily's series, and its number in that. */
  series?: string;
  day?: number;
  /** What else there is to know of the series, if somebody set it. */
  own?: { start: string; days: number; title?: string | undefined };
  /** A daily that was finished too long after its date to count for days in a row. */
  late?: true;
}

/** The same copy of a game can have another id on another device, so that comes last. */
const tieBreak = (game: Summary): string => JSON.stringify({ ...game, id: originOf(game) }) + game.id;

/** The order of play. Every device settles a tie in the same way. */
export const byTime = (a: Summary, b: Summary): number => a.at - b.at || (tieBreak(a) < tieBreak(b) ? -1 : 1);

/** The finished games that count, in the order of play: of several games of one puzzle, the first finished. */
export function countedOf(summaries: readonly Summary[]): Summary[] {
  const seen = new Set<string>();
  return [...summaries].sort(byTime).filter((game) => {
    if (game.outcome === 'left') return false;
    const origin = originOf(game);
    const { puzzle = origin } = game;
    const isFirst = !seen.has(origin) && !seen.has(puzzle);
    seen.add(origin).add(puzzle);
    return isFirst;
  });
}
