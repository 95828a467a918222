import { foreseeTake, heroAt, type PoolDuel, poolDuelRulesOf, withHero } from '@lairlands/core/duel/pool';
import type { Frame } from '../../../match/session/Playback.ts';
import { IMPACT_MS } from '../../shared/dice/useTrailing.ts';
import type { PoolState } from '../editions.ts';
import { withDrafted } from './draftIn.ts';

/** A die's flight to its card, in which a hero whom the viewer does not play winds up. */
export const FLIGHT_MS = 420;
/** The blow, and a breath before whatever follows. */
const TAKE_MS = IMPACT_MS + 260;
const BOUT_END_MS = 1700;
const DRAFTED_MS = 900;

/**
 * The frames of one step. A take that the viewer made is on screen already, and any other is first wound up for.
 * Each then stays a moment, and so do a drafted card and the end of a bout.
 */
export function poolFrames(before: PoolState, after: PoolState): Frame<'duel'>[] {
  const { game } = before.view;
  const known = before.chronicle.length;
  const start = after.chronicle.findIndex(
    ({ type }, at) => at >= known && (type === 'taken' || type === 'drafted'),
  );
  const first = after.chronicle[start];
  const showing = (position: PoolDuel, told: number): PoolState => ({
    ...after,
    view: { ...before.view, game: position, place: undefined, deadline: undefined },
    chronicle: after.chronicle.slice(0, told),
  });
  // Where the step goes no further, the next order need not wait for the frame's end.
  const held = (position: PoolDuel, told: number, ms: number): Frame<'duel'> => ({
    viewerState: told === after.chronicle.length ? after : showing(position, told),
    ms,
  });

  if (first?.type === 'drafted') return [held(withDrafted(game, first.technique), start + 1, DRAFTED_MS)];
  if (first?.type !== 'taken') return [];
  const { duel, events } = foreseeTake(poolDuelRulesOf(game), game, first);
  const frames = [held(duel, start + events.length, TAKE_MS)];
  if (first.who !== after.viewer || start > known)
    frames.unshift({ viewerState: showing(game, start), ms: FLIGHT_MS, coming: first });

  const end = after.chronicle.findIndex(({ type }, at) => at > start && type === 'boutEnded');
  const ended = after.chronicle[end];
  if (ended?.type !== 'boutEnded') return frames;
  const won = withHero(duel, ended.winner, { bouts: heroAt(after.view.game, ended.winner).bouts });
  return [...frames, { viewerState: showing(won, end + 1), ms: BOUT_END_MS }];
}
