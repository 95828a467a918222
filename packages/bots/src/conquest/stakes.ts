import {
  type Conquest,
  enemyOf,
  rulesOf,
  type Side,
  type Trial,
  type TrialKind,
} from '@lairlands/core/conquest';
import { holdingsOf, isDeed, prizeOf, roundsLeftInAge, trialsOf } from '@lairlands/core/conquest/ages';
import { GLORY } from './worth.ts';

/** What one more point in each running trial is worth, in gold. */
export type Stakes = Readonly<Partial<Record<TrialKind, number>>>;

/** About how far a round moves the gap between the sides. */
const SWING: Record<TrialKind, number> = {
  centre: 2.6,
  invasion: 2.6,
  highlands: 2.2,
  cities: 0.9,
  fields: 2.5,
  slaughter: 40,
  hunt: 80,
  champion: 25,
  muster: 0.9,
  learning: 18,
};

/** The enemy answers a gain, so a point is worth only this share of what it moves the chance by. */
const SHARE_AFTER_REPLY = 0.5;

/** The lead that a side can expect when the trial is judged, in units of how far that may be off. */
function prospectOf(state: Conquest, trial: Trial, side: Side): { lead: number; spread: number } {
  const { kind } = trial;
  const enemy = enemyOf(side);
  const rounds = roundsLeftInAge(state);
  const turnsOf = (each: Side): number =>
    rounds + (each === state.active || state.active === state.starter ? 1 : 0);
  // Under fog the enemy's pace is known only from its score.
  const turnsDone = Math.max(1, (rulesOf(state).ages?.rounds ?? 0) - turnsOf(enemy));
  const paceOf = (each: Side): number =>
    isDeed(kind)
      ? 0
      : Math.max(
          holdingsOf(state, kind, each),
          state.seenBy && each !== state.seenBy ? trial[each] / turnsDone : 0,
        );
  const toCome = (each: Side): number => paceOf(each) * Math.min(turnsOf(each), 1 + rounds / 2);
  const spread = SWING[kind] * (0.6 + rounds) ** (isDeed(kind) ? 0.5 : 0.8);
  return { lead: (trial[side] + toCome(side) - trial[enemy] - toCome(enemy)) / spread, spread };
}

function chanceOf(lead: number): number {
  return 1 / (1 + Math.exp(-1.4 * lead));
}

/** The glory by which the running trials can be expected to put a side ahead. */
export function gloryInProspect(state: Conquest, side: Side): number {
  return trialsOf(state).reduce(
    (sum, trial) => sum + prizeOf(state) * (2 * chanceOf(prospectOf(state, trial, side).lead) - 1),
    0,
  );
}

export function stakesOf(state: Conquest, side: Side, ambition: number): Stakes {
  const stakes = trialsOf(state).map((trial) => {
    const { lead, spread } = prospectOf(state, trial, side);
    const slope = (1.4 * chanceOf(lead) * chanceOf(-lead)) / spread;
    return [trial.kind, ambition * SHARE_AFTER_REPLY * 2 * prizeOf(state) * GLORY * slope];
  });
  return Object.fromEntries(stakes);
}
