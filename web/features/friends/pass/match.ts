// A match of pass and play. Whose turn it is, and the score, are derived from its turns.
import * as v from 'valibot';
import { PICTURES } from '../../../../shared/game/pictures.ts';
import { DealSchema } from '../../../../shared/referee/requests.ts';

export const MATCH_KEY = 'last-word.match.1';
export const PLAYERS = { min: 2, max: 8 } as const;

const { mode, language, lives, difficulty } = DealSchema.entries;

export const MatchSchema = v.object({
  startedAt: v.number(),
  players: v.array(v.string()),
  rules: v.object({
    mode,
    language,
    lives,
    difficulty,
    relaxed: v.optional(v.boolean()),
    picture: v.optional(v.picklist(PICTURES)),
  }),
  /** Only the last can lack `won`: it is being played. */
  turns: v.array(
    v.object({ secret: v.string(), clue: v.optional(v.string()), won: v.optional(v.boolean()) }),
  ),
});

export type Match = v.InferOutput<typeof MatchSchema>;

export const turnsPlayed = ({ turns }: Match): number => turns.filter(({ won }) => won !== undefined).length;

export const setterOf = ({ players }: Match, turn: number): number => turn % players.length;

export const guesserOf = (match: Match, turn: number): number => setterOf(match, turn + 1);

export function scoresOf(match: Match): number[] {
  return match.players.map(
    (_, player) => match.turns.filter(({ won }, turn) => won && guesserOf(match, turn) === player).length,
  );
}

export function leadersOf(match: Match): string[] {
  const scores = scoresOf(match);
  return match.players.filter((_, player) => scores[player] === Math.max(...scores));
}

export const withOutcome = (match: Match, turn: number, won: boolean): Match => ({
  ...match,
  turns: match.turns.map((each, at) => (at === turn ? { ...each, won } : each)),
});
