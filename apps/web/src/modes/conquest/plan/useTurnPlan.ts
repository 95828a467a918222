import type { Conquest, Side } from '@lairlands/core/conquest';
import { nextTurn } from '@lairlands/core/conquest/advice';
import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { useLookingBack } from '../../../match/session/useSession.ts';
import { useConquestParts } from '../session/conquestParts.ts';
import { type Planner, type Report, stepsFor } from '../session/Planner.ts';
import { review, type Verdict } from './steps.ts';

const NO_VERDICTS: readonly Verdict[] = [];

/** The viewer's plan, as it stands in the position on screen. */
export interface TurnPlan {
  readonly planner: Planner;
  readonly verdicts: readonly Verdict[];
  /** While the viewer waits: how their turn would begin, and how it would stand after the plan. */
  readonly ahead: { readonly turn: Conquest; readonly after: Conquest } | undefined;
  readonly giving: boolean;
  readonly report: Report | undefined;
}

/** `side` is undefined for one who has no turn to come. */
export function useTurnPlan(present: Conquest, side: Side | undefined): TurnPlan {
  const { planner } = useConquestParts();
  const { draft, giving, report } = useStore(planner.store);
  const planning = useLookingBack() ? undefined : side;
  useEffect(() => planner.follow(), [planner]);

  const waits = present.active !== planning;
  const turn = useMemo(
    () => planning && (waits ? nextTurn(present, planning) : present),
    [present, planning, waits],
  );
  const steps = turn && stepsFor(draft, turn);
  const reviewed = useMemo(() => (turn && steps?.length ? review(turn, steps) : undefined), [turn, steps]);
  return {
    planner,
    verdicts: reviewed?.verdicts ?? NO_VERDICTS,
    ahead: turn && waits ? { turn, after: reviewed?.after ?? turn } : undefined,
    giving,
    report: !waits && report?.round === present.round ? report : undefined,
  };
}
