/** A JSON Merge Patch (RFC 7386): objects merge, `null` deletes, and anything else replaces. */
export type Patch = { readonly [key: string]: unknown };

function isRecord(value: unknown): value is Patch {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The differences already found, by the later value. Views of one step share most of their parts, and so of their patches. */
export type KnownDiffs = Map<object, { readonly before: object; readonly patch: Patch | undefined }>;

/** The patch from one value to the next, or undefined if they are equal. Shared references are skipped. */
export function diff(before: object, after: object, known?: KnownDiffs): Patch | undefined {
  if (before === after) return undefined;
  const found = known?.get(after);
  if (found?.before === before) return found.patch;

  const [oldKeys, keys] = [Object.keys(before), Object.keys(after)];
  const [olds, values] = [Object.values(before), Object.values(after)];
  let patch: Record<string, unknown> | undefined;
  // Keys mostly keep their places, and a place is far quicker to look at than a key of so many shapes.
  let aligned = oldKeys.length <= keys.length;
  for (let place = 0; place < keys.length; place++) {
    const key = keys[place] as string;
    const inPlace = key === oldKeys[place];
    aligned &&= inPlace || place >= oldKeys.length;
    const change = changeOf(inPlace ? olds[place] : (before as Patch)[key], values[place], known);
    if (change === undefined) continue;
    patch ??= {};
    patch[key] = change;
  }
  for (let place = 0; !aligned && place < oldKeys.length; place++) {
    const key = oldKeys[place] as string;
    if (key === keys[place] || olds[place] === undefined || key in after) continue;
    patch ??= {};
    patch[key] = null;
  }
  known?.set(after, { before, patch });
  return patch;
}

function changeOf(before: unknown, after: unknown, known?: KnownDiffs): unknown {
  if (before === after) return undefined;
  if (isRecord(before) && isRecord(after)) return diff(before, after, known);
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length && !diff(before, after))
    return undefined;
  return after ?? null;
}

/** A new value that shares with `value` all that the patch leaves alone. */
export function applyPatch<T extends object>(value: T, patch: Patch): T {
  return merged(value, patch) as T;
}

function merged(value: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return patch;
  let result: Record<string, unknown> = isRecord(value) ? { ...value } : {};
  for (const key in patch) {
    const change = patch[key];
    if (change === null) delete result[key];
    // Assigning to this key would swap the prototype.
    else if (key === '__proto__') result = { ...result, [key]: merged(result[key], change) };
    else result[key] = merged(result[key], change);
  }
  return result;
}
