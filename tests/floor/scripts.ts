// Finds in built scripts what the oldest browsers lack. Without types, a member is judged by its name.
import { parseAst } from 'vite';
import { APIS, data, isTooNew } from './support-data.ts';

const NEW = APIS.filter(({ isNew }) => isNew);
const OLD_NAMES = new Set(APIS.filter(({ isNew }) => !isNew).map(({ name }) => name));
const NEW_PATHS = new Set(NEW.map(({ owner, name }) => `${owner.toLowerCase()}.${name}`));
const NEW_GLOBALS = new Set(NEW.filter(({ owner }) => owner === 'Window').map(({ name }) => name));
/** Members of a new interface are out of reach without it, but iterators' helpers need no name. */
const NEW_MEMBERS = new Set(
  NEW.filter(
    ({ owner, name, isOwnerNew }) => (!isOwnerNew || owner === 'Iterator') && !OLD_NAMES.has(name),
  ).map(({ name }) => name),
);

const { regular_expressions: syntax, builtins } = data.javascript;
const PATTERNS = [
  ['lookbehind', /\(\?<[=!]/, syntax.lookbehind_assertion],
  ['regex modifier', /\(\?(?:[ims]+-?[ims]*|-[ims]+):/, syntax.modifier],
].filter(([, , feature]) => isTooNew(feature));
const FLAGS = Object.entries({ d: 'hasIndices', v: 'unicodeSets' }).filter(([, name]) =>
  isTooNew(builtins.RegExp[name]),
);

function* nodesIn(node) {
  if (node?.type) yield node;
  for (const child of Object.values(node ?? {})) if (typeof child === 'object') yield* nodesIn(child);
}

export function tooNewInScripts(scripts) {
  const nodes = scripts.flatMap((code) => [...nodesIn(parseAst(code))]);
  const plain = (node, part) => (node.computed ? undefined : node[part]);
  const keys = new Set(nodes.map((node) => plain(node, 'key')));
  const properties = new Set(nodes.map((node) => plain(node, 'property')));
  const own = new Set([...keys].map((key) => key?.name));
  for (const { type, left } of nodes)
    if (type === 'AssignmentExpression' && left.object?.type === 'ThisExpression')
      own.add(left.property.name);

  function faultsOf(node) {
    if (node.type === 'Identifier')
      return NEW_GLOBALS.has(node.name) && !keys.has(node) && !properties.has(node) ? node.name : [];
    if (node.type === 'MemberExpression' && !node.computed) {
      const { object, property } = node;
      const path = `${object.name?.toLowerCase()}.${property.name}`;
      if (NEW_PATHS.has(path)) return `${object.name}.${property.name}`;
      return NEW_MEMBERS.has(property.name) && !own.has(property.name) ? `.${property.name}` : [];
    }
    // A pattern may be put together from strings.
    const text = node.regex?.pattern ?? node.value?.cooked ?? node.value;
    if (typeof text !== 'string') return [];
    return [
      ...PATTERNS.filter(([, pattern]) => pattern.test(text)).map(([name]) => name),
      ...FLAGS.filter(([flag]) => node.regex?.flags.includes(flag)).map(([flag]) => `regex flag ${flag}`),
    ];
  }
  return [...new Set(nodes.flatMap(faultsOf))].sort();
}
