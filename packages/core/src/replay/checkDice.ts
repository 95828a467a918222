import { commitmentTo } from '../dice/FairDice.ts';
import type { Seat } from '../games/Game.ts';
import { gameOf, type Mode } from '../games/modes.ts';
import { advance, openMatch } from '../match/advance.ts';
import { isPlayable, type Match, type MatchEvent, type Player } from '../match/Match.ts';
import { diff } from '../match/patch.ts';
import { renamerOf } from '../match/rename.ts';
import { eventsFor, type MatchView, viewOf } from '../match/view.ts';
import { endingOf, namelessEnding } from './endingOf.ts';
import { type MatchLog, statesOf } from './MatchFile.ts';

/** What the checker knows from somewhere other than the log. */
export interface Witnessed {
  /** As it was shown before the end. */
  readonly commitment?: string;
  /** To the seed that the match shares with others, as it was shown before the end. */
  readonly secretCommitment?: string;
  readonly rules?: number;
  /** Those that the checker chose, by seat. */
  readonly nonces?: Readonly<Partial<Record<Seat, string>>>;
  /** The whole chronicle as it was shown. */
  readonly chronicle?: readonly MatchEvent[];
  /** The last position as it was shown. */
  readonly game?: MatchView['game'];
  /** `endingOf` the match as it was shown. */
  readonly ending?: string;
  /** The same match from a source that is trusted, such as its server. */
  readonly copy?: MatchLog;
}

export type DiceCheck =
  | {
      readonly verdict: 'fair';
      readonly events: number;
      readonly starterWasSet: boolean;
      /** The match began from a position, which no roll of its own made. */
      readonly positionWasSet?: true;
    }
  /** The seed and nonces are in order, but the rolls can be worked out only by a ruleset that this version lacks. */
  | { readonly verdict: 'otherRules'; readonly rules: number }
  | {
      readonly verdict:
        | 'wrongSeed'
        | 'wrongSecret'
        | 'wrongNonce'
        | 'wrongRecord'
        | 'wrongEnding'
        | 'wrongCopy';
    }
  | { readonly verdict: 'wrongStep'; readonly step: number };

function isSame(one: unknown, other: unknown): boolean {
  return diff({ value: one }, { value: other }) === undefined;
}

/** Whether a seed is the one that each of these commitments was made to. The first must be given. */
function opens(seed: string | undefined, commitment: string | undefined, seen = commitment): boolean {
  const isHex = seed !== undefined && /^([\da-f]{2})+$/.test(seed);
  return isHex && commitmentTo(seed) === commitment && seen === commitment;
}

function lacksNonce(players: readonly { nonce?: string }[], { nonces = {} }: Witnessed): boolean {
  return Object.entries(nonces).some(([seat, nonce]) => players[Number(seat)]?.nonce !== nonce);
}

/** A secret that no commitment names would be the server's own choice. */
function secretFits<M extends Mode>(opening: Match<M>, seen: string | undefined): boolean {
  const published = gameOf(opening).secretCommitment?.(opening.options);
  return (opening.secret ?? published ?? seen) === undefined || opens(opening.secret, published, seen);
}

/** The part of `checkDice` that needs only the last view of a match, for one whose log cannot be had yet. */
export function whyNotSeed(
  view: MatchView,
  witnessed: Witnessed = {},
): 'wrongSeed' | 'wrongNonce' | undefined {
  if (!opens(view.seed, view.commitment, witnessed.commitment)) return 'wrongSeed';
  return lacksNonce(view.players, witnessed) ? 'wrongNonce' : undefined;
}

/** The rules take their commands as parsed, and may throw on one that a file has made up. */
function attempt<T>(play: () => T): T | undefined {
  try {
    return play();
  } catch {
    return undefined;
  }
}

/** A file may have been saved before the server removed a player's names. */
function isCopyOf(log: MatchLog, players: readonly Player[], copy: MatchLog): boolean {
  const kept = statesOf(copy).at(-1)?.players ?? [];
  const { opening, steps } = players.reduce((so, player, seat) => {
    const later = kept[seat];
    return later?.renamed ? renamerOf(player, later)(so) : so;
  }, log);
  return isSame(copy.opening, opening) && isSame(copy.steps, steps);
}

function isEndingOf(view: MatchView, players: readonly Player[], ending: string): boolean {
  if (!players.some(({ renamed }) => renamed)) return ending === endingOf(view);
  return attempt(() => namelessEnding(ending)) === namelessEnding(endingOf(view));
}

/**
 * Plays a finished match again from its seed and commands, and holds every event and position against its log.
 * Whoever has the seed can write other names, orders or ends that pass too: only what was witnessed rules those out.
 */
export function checkDice(log: MatchLog, witnessed: Witnessed = {}): DiceCheck {
  const { commitment, secretCommitment, rules, chronicle, game, ending, copy } = witnessed;
  const { opening, steps } = log;
  const states = statesOf(log);
  const last = states.at(-1) ?? opening;
  const { players, seed } = last;
  if (seed !== opening.seed || !opens(seed, opening.commitment, commitment)) return { verdict: 'wrongSeed' };
  // A nonce for a bot, or for a seat that the game does not have, would be the server's own choice.
  const forged =
    players.length > gameOf({ mode: opening.mode }).seats ||
    players.some(({ nonce, bot }) => bot && nonce !== undefined);
  if (forged || lacksNonce(players, witnessed)) return { verdict: 'wrongNonce' };
  if (copy && !isCopyOf({ opening, steps }, players, copy)) return { verdict: 'wrongCopy' };
  const view = isPlayable(opening) ? viewOf(last, 'spectator') : undefined;
  if (view && ending && !isEndingOf(view, players, ending)) return { verdict: 'wrongEnding' };
  if (!Number.isInteger(opening.rules) || opening.rules < 1) return { verdict: 'wrongRecord' };
  const events = eventsFor(
    steps.flatMap((step) => step.events),
    'spectator',
  );
  const shown = [
    [rules, opening.rules],
    [chronicle, events],
    [view && game, view?.game],
  ];
  if (shown.some(([seen, logged]) => seen !== undefined && !isSame(seen, logged)))
    return { verdict: 'wrongRecord' };
  if (!view) return { verdict: 'otherRules', rules: opening.rules };
  if (!secretFits(opening, secretCommitment)) return { verdict: 'wrongSecret' };

  let match: Match = opening;
  for (const [step, { at, seat, command, events: told }] of steps.entries()) {
    const { name = '', account } = players[seat] ?? {};
    // Whether a rival was away is the server's word, and no matter of dice.
    const actor = { guest: `seat${seat}`, name, account, seat, rivalLeftAt: -Infinity };
    const result = attempt(() =>
      step === 0 ? openMatch(opening, seed, opening.players, at) : advance(match, actor, command, at),
    );
    const logged = states[step] ?? opening;
    if (
      !result?.ok ||
      !isSame(result.events, told) ||
      !isSame(viewOf(result.match, 'spectator'), viewOf(logged, 'spectator'))
    )
      return { verdict: 'wrongStep', step };
    match = result.match;
  }
  return {
    verdict: 'fair',
    events: events.length,
    starterWasSet: opening.starter !== undefined,
    ...(opening.from && { positionWasSet: true }),
  };
}
