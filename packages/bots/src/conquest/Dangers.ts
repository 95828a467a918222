import { type Conquest, enemyOf, rulesOf, type UnitId, type UnitState } from '@lairlands/core/conquest';
import { exposureOf, strikeZone } from '@lairlands/core/conquest/advice';
import { roundsLeftInAge } from '@lairlands/core/conquest/ages';
import { decreeOf, isFor, perksOf } from '@lairlands/core/conquest/arts';
import { Atlas, type Coord } from '@lairlands/core/conquest/map';
import { skillOf } from '@lairlands/core/conquest/orders';
import { coverOf, productOf, statsOf, TRAITS } from '@lairlands/core/conquest/units';
import { landingOf, wildRow, wildsOf } from '@lairlands/core/conquest/wilds';

interface Threat {
  /** A unit's id, or else the tile of a wild. */
  readonly id?: UnitId;
  readonly wild?: Coord;
  readonly blow: number;
  readonly counters?: Readonly<Partial<Record<string, number>>>;
}

/** A wild is sure to strike, where an enemy has other things to do. */
const WILD_CERTAINTY = 1.3;
/** That a decree which the enemy still has is given in its next turn. */
const DECREE_CHANCE = 0.2;

/** Who could strike each tile before a side's next turn, as they stood when its planning began. */
export class Dangers {
  readonly #threats = new Map<Coord, Threat[]>();

  constructor(view: Conquest, foes: readonly UnitState[]) {
    const decreed = underEnemyDecree(view);
    for (const foe of foes) {
      this.#fear(view, foe, decreed ? 1 - DECREE_CHANCE : 1);
      if (decreed) this.#fear(decreed, foe, DECREE_CHANCE);
    }
    for (const wild of wildsOf(view))
      this.#spread(Atlas.of(view).within(landingOf(view, wild), 1), {
        wild: wild.at,
        blow: wildRow(view, wild.kind).attack * WILD_CERTAINTY,
      });
  }

  /** The damage that a unit would take on a tile if all that still stand and can reach it did, but for `slain`. */
  to(state: Conquest, { side, kind }: UnitState, at: Coord, slain?: UnitId): number {
    let blows = 0;
    for (const { id, wild = '', blow, counters } of this.#threats.get(at) ?? [])
      if (id ? id !== slain && state.units[id] : state.wilds?.[wild])
        blows += blow * (counters?.[TRAITS[kind].arm] ?? 1);
    if (blows === 0) return 0;
    const target = { side, kind, at };
    return blows * exposureOf(state, target) * productOf(coverOf(state, target));
  }

  #fear(state: Conquest, foe: UnitState, chance: number): void {
    const perks = perksOf(state, foe.side, 'force').filter((perk) => !perk.when && isFor(perk, foe));
    const blow = perks.reduce((strength, { factor }) => strength * factor, hardestBlow(state, foe) * chance);
    const counters = rulesOf(state).counters?.[TRAITS[foe.kind].arm];
    this.#spread(strikeZone(state, foe), { id: foe.id, blow, counters });
  }

  #spread(zone: Iterable<Coord>, threat: Threat): void {
    for (const at of zone) if (!this.#threats.get(at)?.push(threat)) this.#threats.set(at, [threat]);
  }
}

/** The position with the enemy's decree in force, if it can give one next turn that sharpens or speeds its troops. */
function underEnemyDecree(view: Conquest): Conquest | undefined {
  const enemy = enemyOf(view.active);
  const isRenewed = enemy === view.starter && roundsLeftInAge(view) === 0;
  const isWarlike = decreeOf(view, enemy)?.perks.some(({ type }) => type === 'force' || type === 'stride');
  return isWarlike && (isRenewed || !view.sides[enemy].decree)
    ? { ...view, sides: { ...view.sides, [enemy]: { ...view.sides[enemy], decree: 'force' } } }
    : undefined;
}

/** The strength that a foe is feared for: its skill, if that will be ready, or else its attack. */
export function hardestBlow(state: Conquest, unit: UnitState): number {
  const { attack } = statsOf(state, unit);
  const skill = skillOf(state, unit.side);
  const nextRound = state.round + (unit.side === state.starter ? 1 : 0);
  if (unit.kind !== 'hero' || skill.type !== 'strike' || state.sides[unit.side].skillReady > nextRound)
    return attack;
  return skill.damage + (skill.again ? attack : 0);
}
