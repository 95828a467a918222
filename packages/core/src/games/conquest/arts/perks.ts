import type { HeroKind } from '../../../battle/roster.ts';
import type { Technique } from '../../../fight/kinds.ts';
import { sure } from '../../../records.ts';
import type { Ruled } from '../../Ruleset.ts';
import type { Art } from '../kinds.ts';
import { halfOf } from '../map/regions.ts';
import type { Perk } from '../rules/Perk.ts';
import type { ArtRow, DecreeRow, Gift } from '../rules/Ruleset.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, Side, SideState, UnitState } from '../state.ts';
import { TRAITS } from '../units/traits.ts';
import { statsOf } from '../units/units.ts';

/** A perk with the title of the art, gift or decree that gives it. */
export type HeldPerk<T extends Perk['type'] = Perk['type']> = Perk & {
  readonly type: T;
  readonly title: string;
};

type ByType = { [T in Perk['type']]?: HeldPerk<T>[] };
type Someone = Pick<UnitState, 'side' | 'kind'>;

export function artRow(ruled: Ruled, art: Art): ArtRow {
  return sure(rulesOf(ruled).arts?.[art], 'an art of these rules');
}

export function decreeOf(state: Conquest, side: Side): DecreeRow | undefined {
  return rulesOf(state).decrees?.[state.sides[side].faction];
}

export function giftOf(
  ruled: Ruled,
  hero: HeroKind,
  technique: Technique,
): Gift & { readonly title: string } {
  const { gifts, cards } = sure(rulesOf(ruled).forays, 'gifts in these rules');
  const gift = sure(
    gifts[hero].flat().find((each) => each.technique === technique),
    'a gift of this hero',
  );
  return { ...gift, title: cards.techniques[technique].title };
}

function gather(state: Conquest, side: Side): ByType {
  const { arts = [], gifts = [], hero, decree } = state.sides[side];
  const sources = [
    ...arts.map((art) => artRow(state, art)),
    ...gifts
      .map((technique) => giftOf(state, hero.kind, technique))
      .map(({ title, perk }) => ({ title, perks: [perk] })),
    ...(decree === 'force' ? [sure(decreeOf(state, side), 'a decree')] : []),
  ];
  const byType: Record<string, HeldPerk[]> = {};
  for (const { title, perks } of sources)
    for (const perk of perks) byType[perk.type] = [...(byType[perk.type] ?? []), { ...perk, title }];
  return byType;
}

/** By the side's `hero`, which is one object for a whole match, and so under one ruleset. */
const known = new WeakMap<object, { readonly of: SideState; readonly perks: ByType }>();
const NONE: readonly never[] = [];

function haveSamePerks(one: SideState, other: SideState): boolean {
  return (
    one.arts === other.arts &&
    one.gifts === other.gifts &&
    one.decree === other.decree &&
    one.faction === other.faction
  );
}

/** Remembered, since the bots ask about every blow that they weigh. */
export function perksOf<T extends Perk['type']>(
  state: Conquest,
  side: Side,
  type: T,
): readonly HeldPerk<T>[] {
  const own = state.sides[side];
  if (!own.arts && !own.gifts && !own.decree) return NONE;
  let last = known.get(own.hero);
  if (!last || !haveSamePerks(last.of, own)) {
    last = { of: own, perks: gather(state, side) };
    known.set(own.hero, last);
  }
  return last.perks[type] ?? NONE;
}

export function isFor(
  { of }: { readonly type: string; readonly of?: readonly string[] },
  { kind }: Someone,
): boolean {
  return !of || of.includes(TRAITS[kind].arm);
}

/** How many steps a unit can take from where it stands. */
export function strideOf(state: Conquest, unit: Someone & Pick<UnitState, 'at'>): number {
  let { moves } = statsOf(state, unit);
  for (const perk of perksOf(state, unit.side, 'stride'))
    if (isFor(perk, unit) && (!perk.on || halfOf(state, unit.at) === unit.side)) moves++;
  return moves;
}

export function restOf(state: Conquest, unit: Someone): number {
  const more = perksOf(state, unit.side, 'rest').filter((perk) => isFor(perk, unit));
  return more.reduce((sum, { amount }) => sum + amount, statsOf(state, unit).rest);
}

export function skillWaitOf(state: Conquest, side: Side): number {
  return perksOf(state, side, 'readiness').reduce(
    (wait, { rounds }) => wait - rounds,
    rulesOf(state).skillWait,
  );
}
