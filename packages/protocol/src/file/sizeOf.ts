import { FILE_LIMITS } from '../limits.ts';

export interface Size {
  values: number;
  depth: number;
}

/** How large parsed JSON is. It stops looking once past a limit, so neither width nor depth can stall it. */
export function sizeOf(json: unknown): Size {
  const size = { values: 0, depth: 0 };
  const visit = (value: unknown, depth: number): boolean => {
    size.values++;
    size.depth = Math.max(size.depth, depth);
    if (size.values > FILE_LIMITS.values || depth > FILE_LIMITS.depth) return false;
    if (typeof value !== 'object' || value === null) return true;
    const parts: unknown[] = Array.isArray(value)
      ? value
      : Object.keys(value).map((key) => value[key as never]);
    return parts.every((part) => visit(part, depth + 1));
  };
  visit(json, 0);
  return size;
}
