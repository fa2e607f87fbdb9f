// Every route of the API. This table drives routing and validation, docs/openapi.json and the tests that
// send generated requests, so a new route is a row here and a handler in routes/.
import * as v from 'valibot';
import {
  DailiesQuerySchema,
  DailiesSchema,
  GuessBodySchema,
  MoveBodySchema,
  SealedGameSchema,
  StartedGameSchema,
} from '../shared/api.ts';
import { LinkBodySchema, MadeLinkSchema, OpenedLinkSchema } from '../shared/links/replies.ts';
import { RoundSchema } from '../shared/links/round.ts';
import { DealSchema, MAX_AVOIDED } from '../shared/referee/requests.ts';

const NewGameSchema = v.object({
  ...DealSchema.entries,
  avoid: v.optional(v.pipe(v.array(v.string()), v.maxLength(MAX_AVOIDED))),
});

export interface Route {
  method: 'GET' | 'POST';
  summary: string;
  /** The query of a GET, or the JSON body of a POST. */
  request: v.GenericSchema;
  reply: v.GenericSchema;
}

export const CONTRACT = {
  '/api/games': {
    method: 'POST',
    summary: 'Start a daily, a game with a chosen secret, an entry of a link, or a random game',
    request: NewGameSchema,
    reply: StartedGameSchema,
  },
  '/api/guesses': {
    method: 'POST',
    summary: 'Make a guess',
    request: GuessBodySchema,
    reply: SealedGameSchema,
  },
  '/api/moves': {
    method: 'POST',
    summary: 'Make any move: guess, take a hint, lower the difficulty or give up',
    request: MoveBodySchema,
    reply: SealedGameSchema,
  },
  '/api/dailies': {
    method: 'GET',
    summary: 'List open dailies with their answers, for a device that keeps puzzles',
    request: DailiesQuerySchema,
    reply: DailiesSchema,
  },
  '/api/links': {
    method: 'POST',
    summary: 'Seal a challenge, a round of up to 50 secrets or an own daily of up to 366 into a link',
    request: RoundSchema,
    reply: MadeLinkSchema,
  },
  '/api/links/open': {
    method: 'POST',
    summary: 'Read who set a link, its rules and the clues of its open entries',
    request: LinkBodySchema,
    reply: OpenedLinkSchema,
  },
} satisfies Record<string, Route>;

export type Path = keyof typeof CONTRACT;
