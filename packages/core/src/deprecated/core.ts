import type { Game } from '../games/Game.ts';
import { gameOf, type Mode, type Modes } from '../games/modes.ts';

/** @deprecated Use `MatchHistory`. */
export { MatchHistory as Annals } from '../match/MatchHistory.ts';

/** @deprecated Use `gameOf(match)`. These are the games of ruleset 1. */
export const GAMES: { readonly [M in Mode]: Game<Modes[M]> } = {
  hunt: /* @__PURE__ */ gameOf({ mode: 'hunt' }),
  conquest: /* @__PURE__ */ gameOf({ mode: 'conquest' }),
  duel: /* @__PURE__ */ gameOf({ mode: 'duel' }),
};

/** @deprecated Use `newestRules(mode)`. This is the ruleset of a match that names none. */
export const RULES_VERSION = 1;
