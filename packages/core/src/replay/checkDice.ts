import { commitmentTo } from '../dice/FairDice.ts';
import type { Seat } from '../games/Game.ts';
import { advance, openMatch } from '../match/advance.ts';
import { type Match, type MatchEvent, RULES_VERSION } from '../match/Match.ts';
import { diff } from '../match/patch.ts';
import { eventsFor, viewOf } from '../match/view.ts';
import { type MatchLog, statesOf } from './MatchFile.ts';

/** What the checker knows from somewhere other than the log. */
export interface Witnessed {
  /** As it was shown before the end. */
  readonly commitment?: string;
  /** Those that the checker chose, by seat. */
  readonly nonces?: Readonly<Partial<Record<Seat, string>>>;
  /** The whole chronicle as it was shown. */
  readonly chronicle?: readonly MatchEvent[];
}

export type DiceCheck =
  | { readonly verdict: 'fair'; readonly events: number; readonly rolls: number }
  /** The seed and nonces are in order, but the rolls can be worked out only by the rules of that time. */
  | { readonly verdict: 'otherRules'; readonly rules: number }
  | { readonly verdict: 'wrongSeed' | 'wrongNonce' | 'wrongChronicle' }
  | { readonly verdict: 'wrongStep'; readonly step: number };

function isSame(one: unknown, other: unknown): boolean {
  return diff({ value: one }, { value: other }) === undefined;
}

/** Plays a finished match again from its seed and commands, and holds every event and position against its log. */
export function checkDice(log: MatchLog, { commitment, nonces = {}, chronicle }: Witnessed = {}): DiceCheck {
  const { opening, steps } = log;
  const states = statesOf(log);
  const { players, seed } = states.at(-1) ?? opening;
  const sealed = /^([\da-f]{2})+$/.test(seed) && commitmentTo(seed);
  if (seed !== opening.seed || sealed !== opening.commitment || sealed !== (commitment ?? sealed))
    return { verdict: 'wrongSeed' };
  if (players.some(({ nonce, bot }, seat) => nonce !== (bot ? undefined : (nonces[seat] ?? nonce))))
    return { verdict: 'wrongNonce' };
  const events = eventsFor(
    steps.flatMap((step) => step.events),
    'spectator',
  );
  if (chronicle && !isSame(chronicle, events)) return { verdict: 'wrongChronicle' };
  if (opening.rules !== RULES_VERSION) return { verdict: 'otherRules', rules: opening.rules };

  let match: Match = opening;
  for (const [step, { at, seat, command, events: told }] of steps.entries()) {
    // Whether a rival was away is the server's word, and no matter of dice.
    const actor = { guest: `seat${seat}`, name: players[seat]?.name ?? '', seat, rivalLeftAt: -Infinity };
    const result =
      step === 0 ? openMatch(opening, seed, opening.players, at) : advance(match, actor, command, at);
    const logged = states[step] ?? opening;
    if (
      !result.ok ||
      !isSame(result.events, told) ||
      !isSame(viewOf(result.match, 'spectator'), viewOf(logged, 'spectator'))
    )
      return { verdict: 'wrongStep', step };
    match = result.match;
  }
  return { verdict: 'fair', events: events.length, rolls: match.rolls };
}
