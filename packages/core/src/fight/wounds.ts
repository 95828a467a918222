import { type Draft, fighterAt, foeAt } from './Draft.ts';
import type { Cause } from './events.ts';
import type { Who } from './Fight.ts';
import { inflict, restore, wound } from './fighters.ts';
import type { Condition } from './kinds.ts';

/** Takes `amount` from Guard, unless it `pierces`, and then from HP. Gives what got through. */
export function hurt(draft: Draft, who: Who, by: Cause, amount: number, pierces = false): number {
  const fighter = fighterAt(draft, who);
  const event = wound(fighter, who, by, amount, pierces);
  draft.events.push(event);
  if (who === 'hero' && fighter.hp === 0) revive(draft);
  if (fighter.hp === 0) draft.events.push({ type: 'fell', who });
  return amount - event.blocked;
}

function revive({ rules, fight: { hero }, events }: Draft): void {
  for (const relic of hero.kit.relics) {
    const { power } = rules.relics[relic];
    if (power.type !== 'revives') continue;
    hero.hp = Math.min(power.hp, hero.maxHP);
    hero.startHP = Math.max(hero.startHP, hero.hp);
    hero.kit = { ...hero.kit, relics: hero.kit.relics.filter((other) => other !== relic) };
    events.push(
      { type: 'relicWorked', relic },
      { type: 'regained', who: 'hero', amount: hero.hp, hp: hero.hp },
    );
    return;
  }
}

export function mend(draft: Draft, who: Who, most: number): void {
  const fighter = fighterAt(draft, who);
  if (who !== 'hero' && foeAt(draft, who).seared) return;
  draft.events.push(
    ...restore(fighter, who, most, who === 'hero' ? draft.fight.hero.startHP : fighter.maxHP),
  );
}

export function afflict(draft: Draft, who: Who, given: Condition, amount: number): void {
  if (amount === 0) return;
  const resists = given === 'stunned' && who !== 'hero' && draft.rules.foes[foeAt(draft, who).kind].boss;
  draft.events.push(inflict(fighterAt(draft, who), who, resists ? 'weak' : given, amount));
}

export function strengthen(draft: Draft, who: number, amount: number): void {
  foeAt(draft, who).might += amount;
  draft.events.push({ type: 'strengthened', who, amount });
}
