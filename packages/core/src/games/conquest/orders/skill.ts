import { sure } from '../../../records.ts';
import type { RefusalCode } from '../../../refusals.ts';
import { skillWaitOf } from '../arts/perks.ts';
import type { Draft } from '../Draft.ts';
import { figureOf } from '../events.ts';
import type { Coord } from '../map/coords.ts';
import type { MapSkill } from '../rules/Ruleset.ts';
import type { Conquest, Side, UnitState } from '../state.ts';
import { heal, strike, whyNotStrike } from '../units/combat.ts';
import { fullHP, heroRow, inReach, statsOf, unitsAt } from '../units/units.ts';
import { aimedRule, type OrderRule, type Orders } from './Order.ts';

export function skillOf(state: Conquest, side: Side): MapSkill {
  return heroRow(state, state.sides[side].hero.kind).skill;
}

export function describeMapSkill(skill: MapSkill): string {
  if (skill.type === 'mend') return `The most wounded friend on a tile in range regains ${skill.amount} HP`;
  if (skill.cost) return `Pays ${skill.cost} HP for an attack of ${skill.damage}`;
  return `An attack of ${skill.damage}${skill.again ? ', then moves and acts again' : ''}`;
}

export const skill: OrderRule<Orders['skill']> = aimedRule({
  whyNot(state: Conquest, hero: UnitState, at: Coord): RefusalCode | undefined {
    if (hero.kind !== 'hero') return 'heroOnly';
    if (state.round < state.sides[hero.side].skillReady) return 'skillNotReady';
    const effect = skillOf(state, hero.side);
    if (effect.type === 'strike')
      return hero.hp > (effect.cost ?? 0) ? whyNotStrike(state, hero, at) : 'tooWeak';
    if (!inReach(hero.at, at, statsOf(state, hero).range)) return 'outOfRange';
    return mostWounded(state, hero.side, at) ? undefined : 'nobodyWounded';
  },

  carryOut(draft: Draft, hero: UnitState, at: Coord): void {
    const effect = skillOf(draft.state, hero.side);
    const paid = effect.type === 'strike' ? (effect.cost ?? 0) : 0;
    draft.tell({ type: 'heroSkill', unit: figureOf(hero), paid });
    if (effect.type === 'mend') {
      heal(draft, sure(mostWounded(draft.state, hero.side, at), 'a wounded friend'), effect.amount, 'mended');
    } else {
      strike(draft, hero, at, (scene) =>
        scene.hero(hero.id).strikeWithSkill(scene.tile(at), effect.damage, paid),
      );
    }
    draft.setOrders(hero.id, effect.type === 'strike' && effect.again ? 'again' : 'done');
    draft.setSide(hero.side, { skillReady: draft.state.round + skillWaitOf(draft.state, hero.side) });
  },
});

/** The friend on the tile that lacks the most HP, the earliest arrival on a tie. */
function mostWounded(state: Conquest, side: Side, at: Coord): UnitState | undefined {
  const wounds = (unit: UnitState): number => fullHP(state, unit) - unit.hp;
  return unitsAt(state, at)
    .filter((unit) => unit.side === side && wounds(unit) > 0)
    .sort((a, b) => wounds(b) - wounds(a))[0];
}
