import type { Seat } from '../games/Game.ts';
import type { Mode } from '../games/modes.ts';
import type { Told } from '../match/Advanced.ts';
import type { Command, Match } from '../match/Match.ts';
import { applyPatch, type Patch } from '../match/patch.ts';

export const FILE_FORMAT = 'lairlands-match';
export const FILE_VERSION = 1;

/** A reader of version 1 would take a match that begins from a position for a forgery, so it is told that this is newer. */
export function fileVersionOf(opening: { readonly from?: unknown }): MatchFile['version'] {
  return opening.from ? 2 : FILE_VERSION;
}

/** One accepted command and all that came of it. */
export interface FileStep<M extends Mode = Mode> {
  readonly at: number;
  readonly seat: Seat;
  readonly command: Command<M>;
  readonly events: readonly Told<M>[];
  readonly patch: Patch;
}

/** A match from its opening on. Its patches show it whatever the rules have become, and its commands check it. */
export interface MatchLog<M extends Mode = Mode> {
  readonly opening: Match<M>;
  /** The first is the opening's own, and changes nothing. */
  readonly steps: readonly FileStep<M>[];
}

export interface MatchFile<M extends Mode = Mode> extends MatchLog<M> {
  readonly format: typeof FILE_FORMAT;
  readonly version: typeof FILE_VERSION | 2;
  readonly match: string;
}

/** The match after each step. */
export function statesOf<M extends Mode>({ opening, steps }: MatchLog<M>): Match<M>[] {
  let match = opening;
  return steps.map(({ patch }) => {
    match = applyPatch(match, patch);
    return match;
  });
}

/** Guests become their seats, which are all that the rules need of them. */
function anonymous<T extends { readonly players?: unknown }>(value: T): T {
  if (!Array.isArray(value.players)) return value;
  return { ...value, players: value.players.map((player, seat) => ({ ...player, guest: `seat${seat}` })) };
}

/** All of a file but its steps. */
export function fileHeadOf(match: string, opening: Match): Omit<MatchFile, 'steps'> {
  return { format: FILE_FORMAT, version: fileVersionOf(opening), match, opening: anonymous(opening) };
}

export function fileStepOf({ at, seat, command, events, patch }: FileStep): FileStep {
  return { at, seat, command, events, patch: anonymous(patch) };
}

/** What follows the end, such as a rematch, is left out of a file. */
export function isLastStep({ patch }: FileStep): boolean {
  return Boolean(patch.outcome);
}

/** Undefined until the match has ended. */
export function fileOf(match: string, { opening, steps }: MatchLog): MatchFile | undefined {
  const last = steps.findIndex(isLastStep);
  return last < 0
    ? undefined
    : { ...fileHeadOf(match, opening), steps: steps.slice(0, last + 1).map(fileStepOf) };
}
