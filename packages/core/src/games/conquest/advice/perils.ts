import { citiesOf, shrinesOf } from '../economy/cities.ts';
import type { Coord } from '../map/coords.ts';
import { rulesOf } from '../rules/rulesets.ts';
import { type Conquest, enemyOf, type Side, seatOf } from '../state.ts';
import { verdict, winningLead } from '../turns/endRound.ts';
import { isOccupied } from '../units/units.ts';
import { likelyOutlook, type Outlook, outlookOfOwnTurn, worstOutlook } from './outlook.ts';

/** The end of a turn at which a round is judged. All but `ownNextTurn` come before the side can act again. */
export type Reckoning = 'ownTurn' | 'enemyTurn' | 'ownNextTurn';

/** What a side stands to lose. */
export type Peril = Readonly<
  /** The capital falls when that many more enemy turns have begun. */
  | { type: 'siege'; turnsLeft: number }
  | { type: 'seizure'; places: readonly Coord[] }
  /** The outlook by then would win for the enemy. It is `remote` if the fog would have to hide a surprise. */
  | ({ type: 'glory' | 'roundLimit'; after: Reckoning; remote?: true } & Outlook)
>;

/** Worked out from the side's own view. It may warn of what fog only might hide, but leaves out no defeat. */
export function perilsOf(state: Conquest, side: Side): Peril[] {
  if (state.outcome) return [];
  const { capital, siege } = state.sides[side];
  const places = [...citiesOf(state, side), ...shrinesOf(state, side)].filter(
    (at) => at !== capital && isOccupied(state, at, side),
  );
  const perils: (Peril | false | undefined)[] = [
    isOccupied(state, capital, side) && { type: 'siege', turnsLeft: rulesOf(state).siegeTurns - siege },
    defeatOnGlory(state, side, likelyOutlook) ?? remoteDefeat(state, side),
    places.length > 0 && { type: 'seizure', places },
  ];
  return perils.flatMap((peril) => peril || []);
}

type GloryPeril = Extract<Peril, { most: number }>;

function remoteDefeat(state: Conquest, side: Side): GloryPeril | undefined {
  const peril = state.seenBy === side ? defeatOnGlory(state, side, worstOutlook) : undefined;
  return peril && { ...peril, remote: true };
}

function defeatOnGlory(state: Conquest, side: Side, outlookOf: typeof worstOutlook): GloryPeril | undefined {
  const { round, sides, starter, active, gloryGoal } = state;
  const { lastRound } = rulesOf(state);
  const enemy = enemyOf(side);
  const judge = (after: Reckoning, foresee: typeof outlookOf, inRound: number): GloryPeril | undefined => {
    const then = { ...state, round: inRound };
    if (inRound > lastRound || (!gloryGoal && winningLead(then) === Infinity)) return undefined;
    const { most, least } = foresee(state, side);
    const outcome = verdict({
      ...then,
      sides: {
        ...sides,
        [side]: { ...sides[side], glory: least },
        [enemy]: { ...sides[enemy], glory: most },
      },
    });
    if (outcome?.winner !== seatOf(enemy)) return undefined;
    // In the last round any lead wins, so the goal is beside the point.
    return { type: inRound === lastRound ? 'roundLimit' : 'glory', most, least, after };
  };
  if (side === starter) return judge('enemyTurn', outlookOf, round);
  if (active === enemy) return judge('ownNextTurn', outlookOf, round);
  return judge('ownTurn', outlookOfOwnTurn, round) ?? judge('ownNextTurn', outlookOf, round + 1);
}
