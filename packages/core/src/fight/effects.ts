import { type Doing, land } from './blows.ts';
import { changeDice } from './changeDice.ts';
import { type Draft, fighterAt, trickAt } from './Draft.ts';
import { type Effect, isHarmful, type Measured } from './Effect.ts';
import { isAlive, standing, type Who } from './Fight.ts';
import type { Trigger } from './FightRules.ts';
import { amountOf, raiseGuard } from './fighters.ts';
import type { FoeKind } from './kinds.ts';
import { newFoe } from './newFoe.ts';
import { afflict, hurt, mend, strengthen } from './wounds.ts';

/** Does effects in order, until the hero falls. */
export function perform(draft: Draft, effects: readonly Effect[], doing: Doing): void {
  for (const effect of effects) {
    if (!isAlive(draft.fight.hero)) return;
    if ('base' in effect) for (const who of reachOf(draft, effect, doing)) touch(draft, effect, doing, who);
    else if (effect.type === 'summon') summon(draft, effect.kind);
    else if (effect.type === 'perish') perish(draft, doing.by);
    else changeDice(draft, effect, doing);
  }
}

/** Sets off the relics that wait for this. */
export function trigger(draft: Draft, when: Trigger, target?: Who): void {
  for (const { relic, effects } of draft.loadout.triggers[when] ?? []) {
    if (!isAlive(draft.fight.hero) || !draft.fight.foes.some(isAlive)) return;
    draft.events.push({ type: 'relicWorked', relic });
    perform(draft, effects, { by: 'hero', target });
  }
}

/** Answers each monster's fall since event number `since`, and those that the answers bring about. */
export function answerFalls(draft: Draft, since: number): void {
  const { events } = draft;
  for (let index = since; index < events.length; index++) {
    const event = events[index];
    if (event?.type !== 'fell' || event.who === 'hero') continue;
    const trick = trickAt(draft, event.who);
    if (trick?.type === 'bursts' && draft.fight.foes.some(isAlive)) {
      events.push({ type: 'trickWorked', who: event.who });
      perform(draft, trick.effects, { by: event.who, target: 'hero' });
    }
    trigger(draft, 'kill');
  }
}

function reachOf({ fight }: Draft, effect: Measured, { by, target }: Doing): readonly Who[] {
  if (effect.on === 'friends') return by === 'hero' ? [by] : standing(fight);
  if (effect.on === 'foes') return by === 'hero' ? standing(fight) : ['hero'];
  if (effect.on === 'self' || !isHarmful(effect)) return [by];
  return target === undefined ? [] : [target];
}

function touch(draft: Draft, effect: Measured, doing: Doing, who: Who): void {
  const fighter = fighterAt(draft, who);
  if (!isAlive(fighter)) return;
  const { by, pips = 0 } = doing;
  const amount = amountOf(effect, {
    doer: fighterAt(draft, by),
    target: fighter,
    pips,
    spent: draft.fight.spent.length,
  });
  switch (effect.type) {
    case 'strike':
      for (let left = effect.times ?? 1; left > 0; left--) {
        if (land(draft, effect, amount, doing, who)) trigger(draft, 'blocked', by);
        if (!isAlive(fighter) || !isAlive(fighterAt(draft, by))) break;
      }
      break;
    case 'guard':
      draft.events.push(raiseGuard(fighter, who, amount));
      break;
    case 'heal':
      mend(draft, who, amount);
      break;
    case 'pay':
      hurt(draft, who, 'price', amount, true);
      break;
    case 'strengthen':
      if (who !== 'hero') strengthen(draft, who, amount);
      break;
    case 'afflict':
      afflict(draft, who, effect.condition, amount);
  }
}

function summon({ rules, fight, events }: Draft, kind: FoeKind): void {
  // The place of one that fell in this very round is not taken, so that it is seen to fall.
  const vacant = fight.foes.findIndex((foe) => !isAlive(foe) && foe.lost === 0);
  const who = vacant < 0 ? fight.foes.length : vacant;
  if (who >= rules.mostFoes) return;
  const foe = newFoe(rules, fight.hardship, kind, who, fight.round, fight.foes);
  fight.foes[who] = foe;
  events.push({ type: 'summoned', who, kind, name: foe.name, hp: foe.hp });
}

export function perish(draft: Draft, who: Who): void {
  const fighter = fighterAt(draft, who);
  if (!isAlive(fighter)) return;
  fighter.lost += fighter.hp;
  fighter.hp = 0;
  draft.events.push({ type: 'perished', who });
}
