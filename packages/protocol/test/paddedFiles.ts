export const times = (length, make) => Array.from({ length }, (_, index) => make(index));
export const wide = (length, prefix = 'k') =>
  Object.fromEntries(times(length, (index) => [prefix + index, 0]));
export const step = (patch, events = []) => ({ at: 0, seat: 0, command: { type: 'join' }, events, patch });

/** The text of a real file, with more steps before its last. */
export function withSteps(file, steps) {
  return JSON.stringify({ ...file, steps: [...file.steps.slice(0, -1), ...steps, file.steps.at(-1)] });
}

/** The same, with steps that each hold `json` as it is written. */
export function withRaw(file, json, steps = 1) {
  return withSteps(file, Array(steps).fill(step({ extra: '@' }))).replaceAll('"@"', json);
}
