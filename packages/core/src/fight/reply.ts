import { type Draft, draftOf, fighterAt, foeAt, trickAt } from './Draft.ts';
import { decide } from './decide.ts';
import { answerFalls, perform, perish, trigger } from './effects.ts';
import type { FightStep } from './events.ts';
import { type Fight, isAlive, standing, type Who } from './Fight.ts';
import type { FightRules } from './FightRules.ts';
import { burntDown, faded } from './fighters.ts';
import { intentOf, isWrathful } from './intents.ts';
import { hurt, mend, strengthen } from './wounds.ts';

/** The end of a round, up to the next roll. It leaves nothing to chance, and so is also its own forecast. */
export function foreseeReply(rules: FightRules, before: Fight): FightStep {
  const draft = draftOf(rules, before);
  const { fight, events } = draft;
  const places = standing(before);
  const everyone: Who[] = [...places, 'hero'];
  events.push({ type: 'roundEnded' });
  fight.hero.weak = faded(fight.hero.weak);

  const goesOn =
    each(draft, everyone, burn) &&
    each(draft, everyone, sicken) &&
    each(draft, places, lowerGuard) &&
    each(draft, places, (_, place) => act(draft, before, place)) &&
    each(draft, places, closeRound) &&
    (fight.round < rules.lastRound || each(draft, ['hero'], perish));
  if (goesOn && fight.hero.lost >= rules.bleeding) trigger(draft, 'bled');
  return { fight, events };
}

/** The HP that ending the round would cost. A hero who would rise again is counted as losing all. */
export function costOfEnding(rules: FightRules, fight: Fight): number {
  if (fight.result !== 'undecided') return 0;
  return Math.min(fight.hero.hp, foreseeReply(rules, fight).fight.hero.lost - fight.hero.lost);
}

/** Takes a step for each who still stands, and tells whether the fight goes on. */
function each<W extends Who>(draft: Draft, all: readonly W[], step: (draft: Draft, who: W) => void): boolean {
  for (const who of all) {
    if (!isAlive(fighterAt(draft, who))) continue;
    const since = draft.events.length;
    step(draft, who);
    if (draft.events.length === since) continue;
    answerFalls(draft, since);
    if (decide(draft)) return false;
  }
  return true;
}

function burn(draft: Draft, who: Who): void {
  const fighter = fighterAt(draft, who);
  if (!fighter.burning) return;
  hurt(draft, who, 'burning', fighter.burning);
  fighter.burning = burntDown(fighter.burning);
}

function sicken(draft: Draft, who: Who): void {
  const { poisoned } = fighterAt(draft, who);
  if (poisoned) hurt(draft, who, 'poisoned', poisoned, true);
}

function lowerGuard(draft: Draft, place: number): void {
  const foe = foeAt(draft, place);
  foe.guard = 0;
  foe.open = faded(foe.open);
}

/** It does what it was seen to intend when the round was ended, whatever has happened since. */
function act(draft: Draft, seen: Fight, who: number): void {
  const { rules, events } = draft;
  const foe = seen.foes[who];
  if (!foe) return;
  if (foe.stunned) {
    events.push({ type: 'stoodStunned', who });
    return;
  }
  events.push({ type: 'acted', who, step: foe.step, wrathful: isWrathful(rules.foes[foe.kind], foe) });
  perform(draft, intentOf(rules, seen, foe).effects, { by: who, target: 'hero' });
}

function closeRound(draft: Draft, who: number): void {
  const { rules, fight, events } = draft;
  const foe = foeAt(draft, who);
  const trick = trickAt(draft, who);
  const last = fight.spent.at(-1)?.action;
  if (trick?.type === 'mends' && foe.lost > 0 && !foe.seared) {
    events.push({ type: 'trickWorked', who });
    mend(draft, who, trick.amount);
  } else if (trick?.type === 'zeal' && !foe.stunned) {
    events.push({ type: 'trickWorked', who });
    for (const place of standing(fight)) strengthen(draft, place, trick.amount);
  } else if (trick?.type === 'seals' && last) {
    fight.resting = { ...fight.resting, [last]: Math.max(fight.resting[last] ?? 0, fight.round + 2) };
    events.push({ type: 'trickWorked', who }, { type: 'sealed', action: last });
  }
  foe.weak = faded(foe.weak);
  foe.stunned = 0;
  foe.step = (foe.step + 1) % rules.foes[foe.kind].pattern.length;
}
