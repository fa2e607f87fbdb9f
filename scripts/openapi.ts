// The API's OpenAPI description, from the table and the schemas that the worker itself runs on.
import {
  type ConversionConfig,
  type JsonSchema,
  toJsonSchema,
  toJsonSchemaDefs,
} from '@valibot/to-json-schema';
import type * as v from 'valibot';
import manifest from '../package.json';
import { FailureSchema, SealedGameSchema } from '../shared/api.ts';
import { isDate } from '../shared/calendar.ts';
import { BoardSchema, MoveSchema, RulesSchema } from '../shared/game/schemas.ts';
import { CONTRACT, type Route } from '../worker/contract.ts';

const NAMED = {
  SealedGame: SealedGameSchema,
  Board: BoardSchema,
  Rules: RulesSchema,
  Move: MoveSchema,
  Failure: FailureSchema,
};

const FAILURES = {
  400: 'A malformed request, or a token or link that does not open',
  404: 'A date that is not open',
  405: 'Another method; see the Allow header',
  413: 'A body over 64 KiB (256 with "start" or "link"), or a link that would be too long',
  422: 'A refused guess, move or secret, which costs nothing',
  429: 'Too many requests; see the Retry-After header',
  500: 'A fault in the server',
  503: 'The keys are missing or too short',
};

const CONVERSION: ConversionConfig = {
  target: 'draft-2020-12',
  overrideRef: ({ referenceId }) => `#/components/schemas/${referenceId}`,
  overrideAction: ({ valibotAction, jsonSchema }) =>
    'requirement' in valibotAction && valibotAction.requirement === isDate
      ? { ...jsonSchema, format: 'date' }
      : undefined,
};

function schemaOf(source: v.GenericSchema): JsonSchema {
  const { $schema, $defs, ...schema } = toJsonSchema(source, { ...CONVERSION, definitions: NAMED });
  return schema;
}

const json = (source: v.GenericSchema): object => ({ 'application/json': { schema: schemaOf(source) } });

function inputOf({ method, request }: Route): object {
  if (method === 'POST') return { requestBody: { required: true, content: json(request) } };
  const { properties = {}, required = [] } = schemaOf(request);
  const parameters = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
  return { parameters };
}

const mapValues = <T, U>(record: Record<string, T>, map: (value: T, key: string) => U): Record<string, U> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));

export const OPENAPI = {
  openapi: '3.1.0',
  info: { title: 'Last Word', version: manifest.version, description: manifest.description },
  paths: mapValues<Route, object>(CONTRACT, (route) => ({
    [route.method.toLowerCase()]: {
      summary: route.summary,
      ...inputOf(route),
      responses: {
        200: { description: 'Done', content: json(route.reply) },
        ...mapValues(FAILURES, (_, status) => ({ $ref: `#/components/responses/${status}` })),
      },
    },
  })),
  components: {
    schemas: toJsonSchemaDefs(NAMED, CONVERSION),
    responses: mapValues(FAILURES, (description) => ({ description, content: json(FailureSchema) })),
  },
};
