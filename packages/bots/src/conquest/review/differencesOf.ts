import { keysOf } from '@lairlands/core';
import { type Conquest, enemyOf, type Figure, type TrialKind, type UnitId } from '@lairlands/core/conquest';
import { threatsTo } from '@lairlands/core/conquest/advice';
import { isDeed } from '@lairlands/core/conquest/ages';
import { type Coord, stepsBetween } from '@lairlands/core/conquest/map';
import { isMilitary, unitsAt } from '@lairlands/core/conquest/units';
import { sum, worthOf } from '../worth.ts';
import { type Blow, type Doings, type Errand, hasActed, isIdle } from './doingsOf.ts';

/** One unit's turn as the Warlord would have had it, and as it was played. */
interface Pair {
  readonly advised: Errand;
  readonly played: Errand;
}

type Kind =
  /** `dealt` is what the turn that was played did to the same target. */
  | { type: 'kill' | 'strike'; target: Blow['target']; by: Figure[]; amount: number; dealt: number }
  /** `unseen`: nothing that the side could see threatened the tile on which it fell. */
  | ({ type: 'rescue'; unseen: boolean } & Pair)
  | ({ type: 'seize' | 'found' | 'fight' | 'shun' | 'work' | 'move' } & Pair)
  | { type: 'trial'; trial: TrialKind }
  | { type: 'spend' | 'buy' | 'decree' | 'keepDecree' };

/** One way in which the Warlord's turn differs. `weight` is roughly in gold, and only ranks them. */
export type Difference = Readonly<Kind & { weight: number; tiles: readonly Coord[] }>;

export interface Comparison {
  readonly view: Conquest;
  readonly advised: Doings;
  readonly played: Doings;
  /** The side's units that fell before its next turn. */
  readonly fallen: readonly UnitId[];
  /** Those of them that would have lived through a reply to the Warlord's turn. */
  readonly spared: readonly UnitId[];
}

const WEIGHTS = {
  wild: 25,
  seize: 35,
  found: 30,
  fight: 22,
  shun: 12,
  decree: 14,
  buy: 8,
  work: 7,
  keepDecree: 6,
};
const PER = { hp: 0.5, gold: 0.6, trialPoint: 7, step: 2 };
/** About the price of a unit. */
const IDLE_GOLD = 15;

function blowsOn({ errands }: Doings, { kind, at }: Blow['target']): (Blow & { by: Figure })[] {
  return errands.flatMap(({ unit, blows }) =>
    blows
      .filter(({ target }) => target.at === at && target.kind === kind)
      .map((blow) => ({ ...blow, by: unit })),
  );
}

function inBlows({ view, advised, played }: Comparison): Difference[] {
  const struck = advised.errands.flatMap(({ blows }) => blows.map(({ target }) => target));
  const targets = new Map(struck.map((target) => [`${target.kind} ${target.at}`, target]));
  return [...targets.values()].flatMap((target): Difference[] => {
    const [wanted, given] = [blowsOn(advised, target), blowsOn(played, target)];
    const [amount, dealt] = [sum(wanted, (blow) => blow.amount), sum(given, (blow) => blow.amount)];
    if (given.some(({ slew }) => slew)) return [];
    const by = [...new Set(wanted.map((blow) => blow.by))];
    const about = { target, by, amount, dealt, tiles: [target.at, ...by.map(({ at }) => at)] };
    const victim = unitsAt(view, target.at).find(({ kind }) => kind === target.kind);
    if (wanted.some(({ slew }) => slew))
      return [{ type: 'kill', ...about, weight: victim ? worthOf(view, victim) : WEIGHTS.wild }];
    return amount > 1.5 * dealt ? [{ type: 'strike', ...about, weight: (amount - dealt) * PER.hp }] : [];
  });
}

function inErrand({ view, fallen, spared, ...turns }: Comparison, pair: Pair): Difference | undefined {
  const { advised, played } = pair;
  const unit = view.units[played.id ?? ''];
  if (!unit) return undefined;
  const about = { ...pair, tiles: [advised.lair ?? advised.to, played.to, unit.at] };
  const worth = worthOf(view, unit);
  if (played.lair && !advised.lair)
    return { type: 'shun', ...about, weight: fallen.includes(unit.id) ? worth : WEIGHTS.shun };
  if (spared.includes(unit.id) && advised.to !== played.to) {
    const unseen = view.seenBy !== undefined && !threatsTo(view, unit.side, unit).has(played.to);
    // What could not be seen coming teaches little.
    return { type: 'rescue', ...about, unseen, weight: worth / (unseen ? 3 : 1) };
  }
  if (advised.lair && advised.lair !== played.lair) return { type: 'fight', ...about, weight: WEIGHTS.fight };
  if (advised.work === 'founded' && played.work !== 'founded')
    return { type: 'found', ...about, weight: WEIGHTS.found };
  const holder = view.cities[advised.to]?.owner ?? view.shrines[advised.to];
  const taken = turns.played.errands.some((each) => each.to === advised.to && isMilitary(each.unit));
  if (isMilitary(unit) && holder === enemyOf(unit.side) && !taken)
    return { type: 'seize', ...about, weight: WEIGHTS.seize };
  if (advised.work === 'improved' && !hasActed(played))
    return { type: 'work', ...about, weight: WEIGHTS.work };
  // A unit that strikes is told of with its target, and one step to the side is no lesson.
  const apart = stepsBetween(advised.to, played.to) + Number(isIdle(played) && !isIdle(advised));
  if (hasActed(advised) || advised.to === played.to || apart < 2) return undefined;
  return { type: 'move', ...about, weight: Math.min(4, apart) * PER.step + Number(unit.kind === 'hero') };
}

function purchasesOf({ errands, arts }: Doings): string {
  return [...arts, ...errands.flatMap(({ id, unit }) => (id ? [] : unit.kind))].sort().join();
}

function inCourt({ advised, played }: Comparison): Difference[] {
  const found: Difference[] = [];
  const tiles = advised.errands.flatMap(({ id, to }) => (id ? [] : to));
  const unspent = played.gold - advised.gold;
  if (purchasesOf(advised) && purchasesOf(advised) !== purchasesOf(played))
    found.push(
      unspent >= IDLE_GOLD
        ? { type: 'spend', tiles, weight: unspent * PER.gold }
        : { type: 'buy', tiles, weight: WEIGHTS.buy },
    );
  if (advised.decreed !== played.decreed) {
    const type = advised.decreed ? 'decree' : 'keepDecree';
    found.push({ type, tiles: [], weight: WEIGHTS[type] });
  }
  // The trials of deeds are scored by the blows and purchases that are told of already.
  for (const trial of keysOf(advised.scored).filter((kind) => !isDeed(kind))) {
    const more = (advised.scored[trial] ?? 0) - (played.scored[trial] ?? 0);
    if (more > 0) found.push({ type: 'trial', trial, tiles: [], weight: more * PER.trialPoint });
  }
  return found;
}

/** The weightiest first. */
export function differencesOf(comparison: Comparison): Difference[] {
  const inErrands = comparison.advised.errands.flatMap((advised) => {
    const played = comparison.played.errands.find(({ id }) => id !== undefined && id === advised.id);
    return (played && inErrand(comparison, { advised, played })) ?? [];
  });
  return [...inBlows(comparison), ...inErrands, ...inCourt(comparison)].sort((a, b) => b.weight - a.weight);
}
