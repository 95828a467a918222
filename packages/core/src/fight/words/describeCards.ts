import { capitalised, counted, percent } from '../../grammar.ts';
import { TOP_FACE } from '../changeDice.ts';
import type { FightRules, Intent, Trick, Trigger } from '../FightRules.ts';
import type { Condition, Relic } from '../kinds.ts';
import { type Action, FACES } from '../loadout.ts';
import { describeEffects } from './describeEffect.ts';
import { exampleWith } from './exampleWith.ts';

/** "any", "odd", "3+", "1–2" or "6". */
export function describeFaces(faces: readonly number[]): string {
  const [least, most] = [Math.min(...faces), Math.max(...faces)];
  if (faces.length === FACES.length) return 'any';
  if (faces.length === 1) return String(least);
  if (most - least >= faces.length) return least % 2 === 1 ? 'odd' : 'even';
  return most === TOP_FACE ? `${least}+` : `${least}–${most}`;
}

/** With a `face`, its numbers are worked out for that die. */
export function describeAction(rules: FightRules, action: Action, face?: number): string {
  const { effects, recovery, once, pips } = action;
  const text = describeEffects(rules, effects, { by: 'hero', face, pips: face && pips[face - 1] });
  const limit = once ? ' Once a fight.' : recovery ? ` Rests ${counted(recovery, 'round')}.` : '';
  return `${capitalised(text)}.${limit}`;
}

export function describeIntent(rules: FightRules, { effects }: Intent): string {
  return `${capitalised(describeEffects(rules, effects, { by: 'foe' }) || 'does nothing yet')}.`;
}

export function describeCondition(condition: Condition, amount: number): string {
  switch (condition) {
    case 'open':
      return `Takes half as much again from blows, for ${counted(amount, 'round')}.`;
    case 'weak':
      return `Blows deal half, for ${counted(amount, 'round')}.`;
    case 'stunned':
      return 'Loses this round’s move. A boss is made Weak instead.';
    case 'burning':
      return `Takes ${amount} before the monsters move, and then the fire halves. Guard stops it.`;
    case 'poisoned':
      return `Loses ${amount} HP before the monsters move, in every round of this fight. Guard does not stop it.`;
    case 'barbed':
      return `An attacker takes ${amount} for each blow, this round.`;
  }
}

/** A condition for the Delve's manual. */
export function exampleOf(condition: Condition): readonly [name: string, text: string] {
  return exampleWith(describeCondition, condition);
}

export function describeOnsetOfRage(rules: FightRules, from: number): string {
  return `From round ${from}, monsters’ blows grow by ${percent(rules.rage)} a round.`;
}

export function describeRage(rules: FightRules, from: number): string {
  return `${describeOnsetOfRage(rules, from)} A fight that outlasts round ${rules.lastRound} is lost.`;
}

export function describeTrick(rules: FightRules, trick: Trick): string {
  switch (trick.type) {
    case 'mends':
      return `Regains ${trick.amount} HP after a round in which it is hurt but not finished.`;
    case 'staggers':
      return `A blow stuns it once it has lost ${trick.amount} HP in the round of its ${trick.intent}.`;
    case 'venom':
      return `Each blow that gets past your Guard gives you ${trick.amount} poison.`;
    case 'bursts':
      return `If it is slain while others stand: ${describeEffects(rules, trick.effects, { by: 'foe' })}.`;
    case 'court':
      return 'Takes half from blows while another monster stands.';
    case 'drains':
      return 'Regains all the HP that it takes from you.';
    case 'phases':
      return 'Takes half from even dice in odd rounds, and from odd dice in even rounds.';
    case 'zeal':
      return `After each round, all monsters’ blows gain ${trick.amount}.`;
    case 'lurks':
      return `Deals ${trick.amount} for each blow that it survives, unless it is Open. Guard stops that.`;
    case 'seals':
      return 'The last action that you use in a round must rest in the next.';
    case 'evasive':
      return 'Dodges the first blow of each round.';
    case 'armoured':
      return `Each blow deals ${trick.amount} less to it.`;
    case 'vengeful':
      return `Its bite gains ${trick.amount} for each blow that it has taken in the round.`;
    case 'wrath':
      return 'At half its HP it turns to a fiercer pattern at once.';
  }
}

function describeTrigger({ bleeding }: FightRules, when: Trigger): string {
  return {
    fightBegins: 'When a fight begins',
    roundBegins: 'Each round',
    pair: 'When you spend the same face twice running',
    stair: 'When you spend a die one higher than the last',
    six: 'When you spend a 6',
    attack: 'When you use Attack',
    kill: 'When a monster is slain and others stand',
    blocked: 'When your Guard stops a whole blow',
    bled: `After a round that costs you ${bleeding} HP or more`,
  }[when];
}

export function describeRelic(rules: FightRules, relic: Relic): string {
  const { power } = rules.relics[relic];
  switch (power.type) {
    case 'trigger':
      return `${describeTrigger(rules, power.when)}: ${describeEffects(rules, power.effects, { by: 'hero' })}.`;
    case 'countsAs':
      return `${power.faces.map((face) => `${face}s`).join(' and ')} count as ${power.as}s for ${capitalised(power.action)}.`;
    case 'revives':
      return `When you fall, it burns up and you rise with ${power.hp} HP.`;
    case 'quickens':
      return 'Actions rest one round less.';
    case 'widens':
      return 'Your skill and techniques also take faces one higher or lower.';
    case 'keepsDie':
      return `End a round with a die unspent, and gain a ${TOP_FACE} in the next.`;
    case 'keepsGuard':
      return 'Guard that is left over stays for the next round.';
    case 'spills':
      return 'What a killing blow has to spare goes to each other monster.';
    case 'campsTwice':
      return 'At a camp you both rest and sharpen.';
    case 'learnsSharp':
      return 'Techniques come sharpened when you learn them.';
  }
}
