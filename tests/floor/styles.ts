// Finds in built, minified styles what the oldest browsers lack.
import { data, featuresOf, isTooNew } from './support-data.ts';

const { properties, selectors, types, 'at-rules': atRules } = data.css;

const deep = (group) => featuresOf(group).flatMap((entry) => [entry, ...deep(entry[1])]);
/** Where a name is used twice, the shallowest is the function itself. */
const FUNCTIONS = new Map([...deep(types).reverse(), ...featuresOf(types.color), ...featuresOf(types)]);

function unitOf(name) {
  if (name.startsWith('cq')) return types.length.container_query_length_units;
  const size = { d: 'dynamic', l: 'large', s: 'small' }[/^([dls])v/.exec(name)?.[1]];
  return types.length[size ? `viewport_percentage_units_${size}` : name];
}

const newAmong = (text, pattern, featureOf, label) =>
  [...text.matchAll(pattern)].flatMap(([, name]) => (isTooNew(featureOf(name)) ? label(name) : []));

function inDeclarations(block, replaced) {
  const declarations = block.split(';').map((text) => /^([^:]*):?(.*)$/s.exec(text).slice(1));
  return declarations.flatMap(([name, value], at) => {
    const earlier = declarations.slice(0, at).map(([each]) => each);
    const names = declarations.map(([each]) => each);
    if (isTooNew(properties[name])) return names.includes(`-webkit-${name}`) ? [] : name;
    if (replaced.has(name)) return [];
    // A browser falls back on an earlier value, but not if it has to look up a variable first.
    if (earlier.includes(name) && !name.startsWith('--') && !value.includes('var(')) return [];
    return [
      ...newAmong(
        value,
        /([a-z][\w-]*)\(/g,
        (each) => FUNCTIONS.get(each),
        (each) => `${each}()`,
      ),
      ...newAmong(value, /(?:^|[\s(,*/-])[\d.]+([a-z]+)/g, unitOf, (unit) => `unit ${unit}`),
      ...newAmong(
        value,
        /(?:^|[ ,])([a-z-]+)(?=$|[ ,!])/g,
        (word) => properties[name]?.[word],
        (word) => `${name}: ${word}`,
      ),
    ];
  });
}

function inPrelude(prelude) {
  if (!prelude.startsWith('@'))
    return [
      ...newAmong(
        prelude,
        /:([a-z-]+)/g,
        (name) => selectors[name],
        (name) => `:${name}`,
      ),
      ...newAmong(
        prelude,
        /(&)/g,
        () => selectors.nesting,
        () => 'nesting',
      ),
    ];
  return [
    ...newAmong(
      prelude,
      /^@([a-z-]+)/g,
      (name) => atRules[name],
      (name) => `@${name}`,
    ),
    ...newAmong(
      prelude,
      /\(([a-z-]+)[:)]/g,
      (name) => atRules.media[name],
      (name) => `@media ${name}`,
    ),
    ...newAmong(
      prelude,
      /^@media.*([<>])/g,
      () => atRules.media.range_syntax,
      () => '@media range',
    ),
  ];
}

/** Whatever is inside `@supports` is taken to be guarded, as is a variable that `@supports not` sets again. */
export function tooNewInStyles(css) {
  const fallbacks = css.match(/@supports not[^{]*\{[^}]*/g) ?? [];
  const replaced = new Set(fallbacks.join().match(/--[\w-]+(?=:)/g));
  const open = [];
  const found = [];
  for (const [, text, brace] of css.replace(/"[^"]*"/g, '""').matchAll(/([^{}]*)([{}])/g)) {
    if (brace === '{') open.push(text.trim());
    if (!open.some((prelude) => prelude.startsWith('@supports')))
      found.push(...(brace === '{' ? inPrelude(open.at(-1)) : inDeclarations(text, replaced)));
    if (brace === '}') open.pop();
  }
  return [...new Set(found)].sort();
}
