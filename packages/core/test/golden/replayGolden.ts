import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { brotliDecompressSync } from 'node:zlib';
import { advance, diff, openMatch } from '../../src/index.ts';

export const RECORDED_RELEASES = readdirSync(new URL('.', import.meta.url))
  .map(Number)
  .filter(Number.isInteger);

/** The match files that a release wrote under its new rulesets, by name. */
export function goldenMatches(release) {
  const folder = new URL(`${release}/`, import.meta.url);
  return readdirSync(folder).map((name) => [
    name.replace('.json.br', ''),
    JSON.parse(brotliDecompressSync(readFileSync(new URL(name, folder)))),
  ]);
}

/** Plays a file's commands again. Gives the first step that comes out otherwise, with what came of it. */
export function firstDifference({ opening, steps }) {
  let { match } = openMatch(opening, opening.seed, opening.players, steps[0].at);
  for (const [number, { at, seat, command, events, patch }] of steps.slice(1).entries()) {
    const step = advance(match, opening.players[seat], command, at);
    const [played, recorded] = [
      JSON.stringify(step.ok ? { events: step.events, patch: diff(match, step.match) ?? {} } : step),
      JSON.stringify({ events, patch }),
    ];
    // The order of keys means nothing, but text is far quicker to compare.
    if (played !== recorded && !isDeepStrictEqual(JSON.parse(played), JSON.parse(recorded)))
      return { step: number + 1, played, recorded };
    ({ match } = step);
  }
  return undefined;
}
