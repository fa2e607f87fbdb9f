// What MDN's compatibility data says that the oldest browsers lack.
import { createRequire } from 'node:module';
import { FLOOR } from '../../web/build/floor.ts';

const require = createRequire(import.meta.url);

export const data = require('@mdn/browser-compat-data');

const BROWSERS = { ...FLOOR, safari_ios: FLOOR.safari };

function isIn(support, version) {
  return [support ?? []]
    .flat()
    .some(
      ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: alias }) =>
        added &&
        !(flags || prefix || alias) &&
        Number.parseFloat(added.replace('≤', '')) <= Number(version) &&
        !(Number.parseFloat(removed) <= Number(version)),
    );
}

/** Whether any of the oldest browsers lacks a feature. One that the data does not have is not too new. */
export const isTooNew = (feature) =>
  Boolean(feature?.__compat) &&
  Object.entries(BROWSERS).some(([name, version]) => !isIn(feature.__compat.support[name], version));

export const featuresOf = (group) => Object.entries(group ?? {}).filter(([name]) => name !== '__compat');

const OWNERS = featuresOf({ ...data.api, ...data.javascript.builtins });

/** Every interface and global function, and each of their members, as `{ owner, name, isStatic, isNew }`. */
export const APIS = OWNERS.flatMap(([owner, feature]) => [
  { owner: 'Window', name: owner, isNew: isTooNew(feature) },
  ...featuresOf(feature)
    // A constructor has its interface's name, and the rest describe options and behaviour.
    .filter(([name]) => name !== owner && /^[a-z\d]+(_static|_event)?$/i.test(name))
    .map(([name, member]) => ({
      owner,
      name: name.replace(/_static$/, '').replace(/^(.*)_event$/, 'on$1'),
      isNew: isTooNew(member),
      isOwnerNew: isTooNew(feature),
    })),
]);
