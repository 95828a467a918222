import { type Conquest, type RecruitKind, rulesOf, type Side, type UnitKind } from '@lairlands/core/conquest';
import { isFor, knows, perksOf } from '@lairlands/core/conquest/arts';
import { priceOf } from '@lairlands/core/conquest/economy';
import { isMilitary, recruitRow, recruitsFor, TRAITS } from '@lairlands/core/conquest/units';
import { best } from '../best.ts';
import type { Turn } from './Turn.ts';
import { tastesOf } from './tastes.ts';
import { roundsLeft, sum } from './worth.ts';

/** What one more of a kind loses by the share of the army that is already of it. */
const SAMENESS = 0.45;
/** How many enemies it reckons with besides those in sight. */
const UNSEEN_IN_FOG = 3;

function hasArtFor(state: Conquest, side: Side, kind: RecruitKind): boolean {
  const { needs } = recruitRow(state, kind);
  return !needs || knows(state, side, needs);
}

/** What a kind of soldier gives for its price and upkeep, against the enemies in sight and those that could be raised. */
export function meritOf(turn: Turn, kind: RecruitKind): number {
  const { state, side, enemy, foes } = turn;
  const {
    attack,
    hp,
    armor,
    range,
    moves,
    upkeep,
    siege,
    phalanx = 1,
    feeds,
    pillage,
  } = recruitRow(state, kind);
  const counter = (of: UnitKind, against: UnitKind): number =>
    rulesOf(state).counters?.[TRAITS[of].arm]?.[TRAITS[against].arm] ?? 1;
  const unseen = state.seenBy ? UNSEEN_IN_FOG : 1;
  const likely = recruitsFor(state, enemy).filter(
    (each) => TRAITS[each].military && hasArtFor(state, enemy, each),
  );
  const mean = (value: (kind: UnitKind) => number): number =>
    ((unseen * sum(likely, value)) / likely.length + sum(foes, (foe) => value(foe.kind))) /
    (unseen + foes.length);
  const drill = perksOf(state, side, 'force').reduce(
    (all, perk) => all * (!perk.when && isFor(perk, { side, kind }) ? perk.factor : 1),
    1,
  );
  const blow = attack * drill * Math.sqrt(phalanx) * mean((foe) => counter(kind, foe));
  const life = (hp * (1 + armor / 100) + (feeds ?? 0) / 3) / mean((foe) => counter(foe, kind));
  // The less time is left, the more it matters to get there.
  const haste = 1 + (moves - 1) * (0.28 + 0.5 / (1 + roundsLeft(state)));
  const reach = siege ? 1.6 : range > 1 ? 1.85 : 1;
  const army = turn.own().filter(isMilitary);
  const sameness = army.filter((unit) => unit.kind === kind).length / (army.length + 1);
  const price = priceOf(state, side, kind) + upkeep * Math.min(6, roundsLeft(state));
  return (
    (Math.sqrt(blow * life) *
      haste *
      reach *
      (pillage ? 1.05 : 1) *
      (1 - SAMENESS * sameness) *
      tastesOf(state, side)[kind]) /
    price
  );
}

/** The soldiers that its faction has and its plan allows. */
export function soldiersFor({ state, side, style }: Turn): RecruitKind[] {
  return recruitsFor(state, side).filter(
    (kind) => TRAITS[kind].military && (style.only?.includes(kind) ?? true),
  );
}

/** The best of them that it has the art for. */
export function bestSoldier(turn: Turn, mostGold = Infinity): RecruitKind | undefined {
  const { state, side } = turn;
  const open = soldiersFor(turn).filter(
    (kind) => hasArtFor(state, side, kind) && priceOf(state, side, kind) <= mostGold,
  );
  return best(open, (kind) => meritOf(turn, kind));
}
