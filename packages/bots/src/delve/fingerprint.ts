import { ACTIONS, type Fight, type Fighter, type Spend } from '@lairlands/core/fight';

const ACTION_NUMBERS = new Map(ACTIONS.map((id, index) => [id, index + 1]));

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) + 1;
}

function mixFighter(
  hash: number,
  { hp, guard, open, weak, stunned, burning, poisoned, barbed }: Fighter,
): number {
  const rounds = open + 8 * weak + 64 * stunned;
  return mix(mix(mix(hash, hp + (guard << 12)), rounds + (burning << 9) + (barbed << 19)), poisoned);
}

function numberOf({ die, action }: Spend): number {
  return mix(die, (ACTION_NUMBERS.get(action) ?? 0) << 4);
}

/** Equal for positions of one round that the same spends reach in another order, unless the `lastMatters`. */
export function fingerprint({ hero, foes, dice, spent }: Fight, lastMatters: boolean): number {
  let hash = mixFighter(1, hero);
  for (const foe of foes) hash = mix(mixFighter(hash, foe), foe.blows);
  for (const die of dice) hash += mix(7, die << 8);
  for (const spend of spent) hash += numberOf(spend);
  const last = spent.at(-1);
  return lastMatters && last ? mix(hash, numberOf(last)) : hash | 0;
}

/** Equal for spends on the same actions, whatever their dice, targets and order. */
export function printOfActions(spends: readonly Spend[]): number {
  return spends.reduce((sum, { action }) => sum + numberOf({ die: 0, action }), 0);
}
