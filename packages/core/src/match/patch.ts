/** A JSON Merge Patch (RFC 7386): objects merge, `null` deletes, and anything else replaces. */
export type Patch = { readonly [key: string]: unknown };

function isRecord(value: unknown): value is Patch {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The patch from one value to the next, or undefined if they are equal. Shared references are skipped. */
export function diff(before: object, after: object): Patch | undefined {
  if (before === after) return undefined;
  const [old, next] = [before as Patch, after as Patch];
  let patch: Record<string, unknown> | undefined;
  for (const key in next) {
    const change = next[key] === undefined ? undefined : changeOf(old[key], next[key]);
    if (change === undefined) continue;
    patch ??= {};
    patch[key] = change;
  }
  for (const key in old) {
    if (old[key] === undefined || next[key] !== undefined) continue;
    patch ??= {};
    patch[key] = null;
  }
  return patch;
}

function changeOf(before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  if (isRecord(before) && isRecord(after)) return diff(before, after);
  if (Array.isArray(before) && Array.isArray(after) && !diff(before, after)) return undefined;
  return after;
}

/** A new value that shares with `value` all that the patch leaves alone. */
export function applyPatch<T extends object>(value: T, patch: Patch): T {
  const result: Record<string, unknown> = { ...(value as Patch) };
  for (const key in patch) {
    const [old, change] = [result[key], patch[key]];
    if (change === null) delete result[key];
    else result[key] = isRecord(old) && isRecord(change) ? applyPatch(old, change) : change;
  }
  return result as T;
}
