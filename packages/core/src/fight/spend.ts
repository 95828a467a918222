import { sure } from '../records.ts';
import type { RefusalCode } from '../refusals.ts';
import { TOP_FACE } from './changeDice.ts';
import { draftOf } from './Draft.ts';
import { decide } from './decide.ts';
import { answerFalls, perform, trigger } from './effects.ts';
import type { FightStep } from './events.ts';
import { type Fight, type Fighter, type Spend, standing } from './Fight.ts';
import type { FightRules } from './FightRules.ts';
import { type Action, loadoutOf } from './loadout.ts';

type Moment = Pick<Fight, 'round' | 'spent' | 'resting'> & { readonly hero: Fighter };

/** Why an action can take no die at all just now. */
export function whyNotUse(fight: Moment, { id, repeats, once, effects }: Action): RefusalCode | undefined {
  if (once && id in fight.resting) return 'actionSpent';
  if (!repeats && fight.spent.some(({ action }) => action === id)) return 'actionUsed';
  if ((fight.resting[id] ?? 0) > fight.round) return 'actionResting';
  return effects.some((effect) => effect.type === 'pay' && effect.base >= fight.hero.hp)
    ? 'tooWeak'
    : undefined;
}

export function whyNotSpend(rules: FightRules, fight: Fight, spend: Spend): RefusalCode | undefined {
  const action = loadoutOf(rules, fight.hero).actions.find(({ id }) => id === spend.action);
  if (!action) return 'noSuchAction';
  if (!fight.dice.includes(spend.die)) return 'noSuchDie';
  const reason = whyNotUse(fight, action);
  if (reason) return reason;
  if (!action.faces.includes(spend.die)) return 'wrongFace';
  if (!action.aimed) return spend.target === undefined ? undefined : 'needsNoTarget';
  return spend.target !== undefined && fight.foes[spend.target]?.hp ? undefined : 'needsTarget';
}

export function legalSpends(rules: FightRules, fight: Fight): Spend[] {
  const spends: Spend[] = [];
  const targets = standing(fight);
  for (const action of loadoutOf(rules, fight.hero).actions) {
    if (whyNotUse(fight, action)) continue;
    for (const die of action.faces) {
      if (!fight.dice.includes(die)) continue;
      if (action.aimed) for (const target of targets) spends.push({ die, action: action.id, target });
      else spends.push({ die, action: action.id });
    }
  }
  return spends;
}

/** All that a legal spend does, short of rolling the dice that it earns. So it is also its own exact forecast. */
export function foreseeSpend(rules: FightRules, before: Fight, spend: Spend): FightStep {
  const draft = draftOf(rules, before);
  const { fight, events, loadout } = draft;
  const { die, target } = spend;
  const action = sure(
    loadout.actions.find(({ id }) => id === spend.action),
    'a known action',
  );
  const last = fight.spent.at(-1)?.die;

  fight.dice = fight.dice.toSpliced(fight.dice.indexOf(die), 1);
  if (action.recovery || action.once)
    fight.resting = { ...fight.resting, [action.id]: fight.round + action.recovery + 1 };
  events.push({ type: 'spent', ...spend });
  perform(draft, action.effects, { by: 'hero', target, face: die, pips: action.pips[die - 1] });
  fight.spent = [...fight.spent, spend];

  if (action.id === 'attack') trigger(draft, 'attack', target);
  if (die === TOP_FACE) trigger(draft, 'six');
  if (die === last) trigger(draft, 'pair');
  if (die - 1 === last) trigger(draft, 'stair');
  answerFalls(draft, 0);
  decide(draft);
  return { fight, events };
}
