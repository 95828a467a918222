import type { Game } from '../games/Game.ts';
import { gameOf, MODES, type Mode, type Modes } from '../games/modes.ts';

/** @deprecated Use `MatchHistory`. */
export { MatchHistory as Annals } from '../match/MatchHistory.ts';

type Games = { readonly [M in Mode]: Game<Modes[M]> };

/** @deprecated Use `gameOf(match)`. These are the games of ruleset 1. */
export const GAMES = /* @__PURE__ */ firstGames();

function firstGames(): Games {
  return Object.fromEntries(MODES.map((mode) => [mode, gameOf({ mode })])) as Games;
}

/** @deprecated Use `newestRules(mode)`. This is the ruleset of a match that names none. */
export const RULES_VERSION = 1;
