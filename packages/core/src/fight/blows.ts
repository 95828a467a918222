import { type Draft, fighterAt, foeAt, trickAt } from './Draft.ts';
import type { Strike } from './Effect.ts';
import { isAlive, standing, type Who } from './Fight.ts';
import { weightOf } from './fighters.ts';
import { plainIntentOf } from './intents.ts';
import { afflict, hurt, mend } from './wounds.ts';

/** Who does an effect, to whom, and with what die. */
export interface Doing {
  readonly by: Who;
  readonly target: Who | undefined;
  /** What the die counts as. */
  readonly pips?: number;
  readonly face?: number;
}

/** Whether a die hurts a monster that `phases` in full. */
export function isInPhase(face: number, round: number): boolean {
  return face % 2 === round % 2;
}

/** What a blow of the hero's comes to against one monster, before its Guard. */
function damageTo(draft: Draft, place: number, strike: Strike, amount: number, face?: number): number {
  const { fight } = draft;
  const foe = foeAt(draft, place);
  const trick = trickAt(draft, place);
  const halved =
    (trick?.type === 'court' && standing(fight).length > 1) ||
    (trick?.type === 'phases' && face !== undefined && !isInPhase(face, fight.round));
  let damage = weightOf(strike, amount, fight.hero, foe);
  if (halved) damage /= 2;
  if (trick?.type === 'armoured' && !strike.pierces) damage -= trick.amount;
  return Math.max(0, Math.floor(damage));
}

function heroStrikes(draft: Draft, place: number, strike: Strike, amount: number, face?: number): void {
  const foe = foeAt(draft, place);
  const trick = trickAt(draft, place);
  foe.blows++;
  if (trick?.type === 'evasive' && foe.blows === 1) {
    draft.events.push({ type: 'dodged', who: place });
    return;
  }
  if (strike.pierces) foe.seared = true;
  const { hp } = foe;
  const excess =
    hurt(draft, place, 'hero', damageTo(draft, place, strike, amount, face), strike.pierces) - hp;
  if (excess > 0) spill(draft, excess);
  if (trick?.type === 'lurks' && !foe.open && isAlive(foe)) {
    draft.events.push({ type: 'trickWorked', who: place });
    hurt(draft, 'hero', place, trick.amount);
  }
  const staggers = trick?.type === 'staggers' && plainIntentOf(draft.rules, foe).title === trick.intent;
  if (staggers && foe.lost >= trick.amount && isAlive(foe) && !foe.stunned) {
    draft.events.push({ type: 'trickWorked', who: place });
    afflict(draft, place, 'stunned', 1);
  }
}

function spill(draft: Draft, excess: number): void {
  const relic = draft.loadout.powers.spills;
  if (!relic || !draft.fight.foes.some(isAlive)) return;
  draft.events.push({ type: 'relicWorked', relic });
  for (const other of standing(draft.fight)) hurt(draft, other, 'spill', excess);
}

function foeStrikes(draft: Draft, place: number, who: Who, amount: number): number {
  const through = hurt(draft, who, place, amount);
  const trick = trickAt(draft, place);
  const victim = fighterAt(draft, who);
  if (!isAlive(victim) || !isAlive(foeAt(draft, place))) return through;
  if (through > 0 && trick?.type === 'drains') mend(draft, place, through);
  if (through > 0 && trick?.type === 'venom') afflict(draft, who, 'poisoned', trick.amount);
  if (victim.barbed) hurt(draft, place, 'barbed', victim.barbed);
  return through;
}

/** Lands one blow, and tells whether the hero's Guard stopped all of it. */
export function land(draft: Draft, strike: Strike, amount: number, { by, face }: Doing, who: Who): boolean {
  if (by !== 'hero') return foeStrikes(draft, by, who, amount) === 0 && who === 'hero';
  if (who !== 'hero') heroStrikes(draft, who, strike, amount, face);
  return false;
}
