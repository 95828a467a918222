const BUILT_IN = ['constructor', 'length', 'name', 'prototype'];

/** The methods and accessors of a class, inherited and static ones included. */
function membersOf(type) {
  if (!type.prototype) return [];
  const own = [type, type.prototype].flatMap(Object.getOwnPropertyNames);
  return [...own.filter((name) => !BUILT_IN.includes(name)), ...membersOf(Object.getPrototypeOf(type))];
}

function partsOf(value) {
  if (typeof value === 'function') return membersOf(value);
  return typeof value === 'object' && !Array.isArray(value) ? Object.keys(value) : [];
}

/** Every name that a module offers at run time, such as `TUNING`, `TUNING.rounds` and `Client.watch`. */
export function surfaceOf(module) {
  const names = Object.entries(module).flatMap(([name, value]) => [
    name,
    ...partsOf(value).map((part) => `${name}.${part}`),
  ]);
  return [...new Set(names)].sort();
}
