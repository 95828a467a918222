import type { Slip } from '@lairlands/bots/duel';
import type { Seat } from '@lairlands/core';
import { hasPool } from '@lairlands/core/duel';
import type { Replay } from '@lairlands/core/replay';
import { skipToken, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useStore } from 'zustand';
import { orThrow } from '../../../api/reply.ts';
import { useSession } from '../../../match/session/useSession.ts';
import { runInWorker } from '../../../worker/runInWorker.ts';
import { type PastTake, pastTakesIn } from './pastTakesIn.ts';

export type CostlyTake = PastTake & Slip;

export interface SeatReview {
  readonly seat: Seat;
  /** How many dice it took. */
  readonly takes: number;
  /** Dearest first. */
  readonly costly: readonly CostlyTake[];
}

async function reviewSeat(made: readonly PastTake[], seat: Seat): Promise<SeatReview> {
  const { result } = await orThrow<{ result: Slip[] }>(runInWorker('reviewDuel', made, seat));
  const costly = result.flatMap((slip) => {
    const take = made[slip.index];
    return take ? [{ ...take, ...slip }] : [];
  });
  return { seat, takes: made.filter(({ duel }) => duel.active === seat).length, costly };
}

function reviewBoth(replay: Replay<'duel'>): Promise<SeatReview[]> {
  const made = pastTakesIn(replay);
  return Promise.all([0, 1].map((seat) => reviewSeat(made, seat)));
}

/** By seat. It stays pending until the replay bar has loaded a Duel that is over, so it is no help during one. */
export function useReview(): UseQueryResult<SeatReview[]> {
  const { loader, table } = useSession();
  const loaded = useStore(loader.store, ({ replay }) => replay);
  const { match, view } = table.state;
  const whole =
    hasPool(view) && loaded?.moments.at(-1)?.view.outcome ? (loaded as Replay<'duel'>) : undefined;
  return useQuery({
    queryKey: ['duelReview', match, view.commitment, whole?.moments.length],
    queryFn: whole ? () => reviewBoth(whole) : skipToken,
    staleTime: 'static',
  });
}
