import { type Conquest, rulesOf, type UnitId, type UnitState } from '@lairlands/core/conquest';
import { exposureOf, strikeZone } from '@lairlands/core/conquest/advice';
import { isFor, perksOf } from '@lairlands/core/conquest/arts';
import { Atlas, type Coord } from '@lairlands/core/conquest/map';
import { skillOf } from '@lairlands/core/conquest/orders';
import { coverOf, productOf, statsOf, TRAITS } from '@lairlands/core/conquest/units';
import { wildRow, wildsOf } from '@lairlands/core/conquest/wilds';

interface Threat {
  /** A unit's id, or else the tile of a wild. */
  readonly id?: UnitId;
  readonly wild?: Coord;
  readonly blow: number;
  readonly counters?: Readonly<Partial<Record<string, number>>>;
}

/** A wild is sure to strike, where an enemy has other things to do. */
const WILD_CERTAINTY = 1.3;

/** Who could strike each tile before a side's next turn, as they stood when its planning began. */
export class Dangers {
  readonly #threats = new Map<Coord, Threat[]>();

  constructor(view: Conquest, foes: readonly UnitState[]) {
    const { counters } = rulesOf(view);
    for (const foe of foes) {
      const perks = perksOf(view, foe.side, 'force').filter((perk) => !perk.when && isFor(perk, foe));
      const blow = perks.reduce((strength, { factor }) => strength * factor, hardestBlow(view, foe));
      this.#spread(strikeZone(view, foe), { id: foe.id, blow, counters: counters?.[TRAITS[foe.kind].arm] });
    }
    for (const { kind, at, to } of wildsOf(view))
      this.#spread(Atlas.of(view).within(view.stacks[to] ? at : to, 1), {
        wild: at,
        blow: wildRow(view, kind).attack * WILD_CERTAINTY,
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

  #spread(zone: Iterable<Coord>, threat: Threat): void {
    for (const at of zone) if (!this.#threats.get(at)?.push(threat)) this.#threats.set(at, [threat]);
  }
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
