export const CODE_MISSING = {
  ok: false,
  code: 'unreachable',
  message: 'A part of the game did not arrive. Check your connection and try again.',
} as const;

/** Awaits a dynamic import, and tells of its failure as a refusal. */
export function loadCode<T>(importing: Promise<T>): Promise<{ ok: true; loaded: T } | typeof CODE_MISSING> {
  return importing.then(
    (loaded) => ({ ok: true, loaded }),
    () => CODE_MISSING,
  );
}
