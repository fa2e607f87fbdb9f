// Requests for any route in docs/openapi.json: sound, slightly wrong, or nonsense.
import fc from 'fast-check';
import { ENGLISH } from '../../shared/game/language.ts';
import { DOCUMENT } from './support.ts';

/** Starts a string that the sender swaps for one from an earlier reply, such as a real token. */
export const EARLIER = '<earlier>';

const oneOf = (items) => fc.noBias(fc.constantFrom(...items));
const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));

const ODD_TEXT = [
  ...[
    '',
    ' ',
    '__proto__',
    'constructor',
    '\0',
    '\ud800',
    '\u202eabc',
    'İß',
    'ａｂｃ',
    '👩‍👩‍👧',
    '<b>"\\',
    '$&',
    '(a+)+[',
  ],
  `a${'\u0301'.repeat(15_000)}${'\u0323'.repeat(15_000)}`,
  ' '.repeat(60_000),
  'A'.repeat(60_000),
  'AQ'.padEnd(40, 'A'),
];
const DATES = ['2026-12-01', '2026-11-30', '0000-01-01', '9999-12-31'];
const STARTS = ['2020-01-01', '2099-12-31', '2026-12-01', '9999-12-31'];
const IMPOSSIBLE_DATES = [
  '2027-02-29',
  '2026-13-01',
  '2026-12-1',
  '+275760-09-13',
  '2026-12-01T00:00Z',
  '٢٠٢٦-١٢-٠١',
];

const oddText = fc.oneof(
  oneOf([...ODD_TEXT, ...IMPOSSIBLE_DATES]),
  fc.string({ unit: 'binary' }),
  fc.string(),
);
const nonsense = fc.oneof(
  oddText,
  oneOf([null, true, -1, 0, 0.5, 13, 2 ** 53, 1e308, [], {}, JSON.parse('{"__proto__":{"mode":"classic"}}')]),
  fc.jsonValue({ maxDepth: 2 }),
);

function textFor(name) {
  if (/token|link/i.test(name)) return fc.noBias(fc.nat(999)).map((n) => EARLIER + n);
  return oneOf([
    ...ENGLISH.letters,
    'cat',
    'ate',
    'crane',
    'react',
    'notaries',
    'Go State',
    'yo-yo',
    'café',
    'starter',
  ]);
}

function sound(schema, name) {
  const forms = schema.anyOf ?? schema.oneOf;
  if (schema.$ref) return sound(DOCUMENT.components.schemas[schema.$ref.split('/').at(-1)], name);
  if (forms) return fc.oneof(...forms.map((form) => sound(form, name)));
  if (schema.enum || 'const' in schema) return oneOf(schema.enum ?? [schema.const]);
  if (schema.format === 'date') return oneOf(name === 'start' ? STARTS : DATES);
  if (schema.type === 'string') return textFor(name);
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.type === 'array') return fc.array(mostlySound(schema.items, name), { maxLength: 3 });
  if (schema.type !== 'object') return fc.integer({ min: schema.minimum ?? 0, max: schema.maximum ?? 9 });

  const fields = Object.entries(schema.properties).map(([key, field]) => {
    const [present, absent] = schema.required.includes(key) ? [30, 1] : [1, 5];
    return [key, weighted([present, mostlySound(field, key)], [absent, fc.constant(undefined)])];
  });
  return fc.record(Object.fromEntries(fields));
}

const mostlySound = (schema, name = '') => weighted([5, sound(schema, name)], [1, nonsense]);

/** The required fields and one other, all sound. Among many fields, any one seldom gets past the rest. */
function sparse(schema, name = '') {
  if (schema.type === 'array') return fc.array(sparse(schema.items, name), { minLength: 1, maxLength: 3 });
  if (schema.type !== 'object') return sound(schema, name);
  const recordWith = (other) =>
    fc.record(
      Object.fromEntries(
        [...schema.required, other].map((key) => [key, sparse(schema.properties[key], key)]),
      ),
    );
  const others = Object.keys(schema.properties).map(recordWith);
  return fc.oneof(...others);
}

const rawBody = fc.oneof(
  fc.uint8Array(),
  oneOf([
    '{"mode":"classic"',
    '\ufeff{"mode":"classic"}',
    '{"mode":"lives","lives":1e999}',
    '['.repeat(60_000),
    `${'['.repeat(30_000)}${']'.repeat(30_000)}`,
    `{"token":"","move":${'{"guess":'.repeat(6000)}0${'}'.repeat(6001)}`,
    `"${'x'.repeat(70_000)}"`,
    ' '.repeat(300_000),
  ]),
);

function requestsFor([path, operations]) {
  const [[method, { requestBody, parameters }]] = Object.entries(operations);
  const schema = requestBody?.content['application/json'].schema ?? {
    type: 'object',
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
  return fc.record({
    path: fc.constant(path),
    suffix: weighted(
      [30, fc.constant('')],
      [1, oneOf(['/', '/x', '%', '%00', '/%E0%A4%A', '?from=%FF&__proto__=1'])],
    ),
    method: weighted(
      [20, fc.constant(method.toUpperCase())],
      [1, oneOf(['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'])],
    ),
    type: oneOf(['application/json', 'text/plain; charset=utf-16', 'multipart/form-data']),
    value: weighted([2, mostlySound(schema)], [1, sparse(schema)]),
    raw: weighted([10, fc.constant(undefined)], [1, rawBody]),
  });
}

export const requests = fc.noBias(fc.oneof(...Object.entries(DOCUMENT.paths).map(requestsFor)));
