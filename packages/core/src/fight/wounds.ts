import { type Draft, fighterAt, foeAt } from './Draft.ts';
import type { Cause } from './events.ts';
import type { Who } from './Fight.ts';
import type { Condition } from './kinds.ts';

/** Takes `amount` from Guard, unless it `pierces`, and then from HP. Gives what got through. */
export function hurt(draft: Draft, who: Who, by: Cause, amount: number, pierces = false): number {
  const fighter = fighterAt(draft, who);
  const blocked = pierces ? 0 : Math.min(fighter.guard, amount);
  const lost = Math.min(fighter.hp, amount - blocked);
  fighter.guard -= blocked;
  fighter.hp -= lost;
  fighter.lost += lost;
  draft.events.push({ type: 'hurt', who, by, lost, blocked, hp: fighter.hp, guard: fighter.guard });
  if (who === 'hero' && fighter.hp === 0) revive(draft);
  if (fighter.hp === 0) draft.events.push({ type: 'fell', who });
  return amount - blocked;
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
  const amount = Math.min(most, (who === 'hero' ? draft.fight.hero.startHP : fighter.maxHP) - fighter.hp);
  if (amount <= 0) return;
  fighter.hp += amount;
  draft.events.push({ type: 'regained', who, amount, hp: fighter.hp });
}

export function isCountedInRounds(condition: Condition): boolean {
  return condition === 'open' || condition === 'weak' || condition === 'stunned';
}

/** Amounts of HP add up, and rounds do not. */
export function afflict(draft: Draft, who: Who, given: Condition, amount: number): void {
  if (amount === 0) return;
  const fighter = fighterAt(draft, who);
  const resists = given === 'stunned' && who !== 'hero' && draft.rules.foes[foeAt(draft, who).kind].boss;
  const condition = resists ? 'weak' : given;
  const total = isCountedInRounds(condition)
    ? Math.max(fighter[condition], amount)
    : fighter[condition] + amount;
  fighter[condition] = total;
  draft.events.push({ type: 'afflicted', who, condition, amount, total });
}

export function strengthen(draft: Draft, who: number, amount: number): void {
  foeAt(draft, who).might += amount;
  draft.events.push({ type: 'strengthened', who, amount });
}
