import type { Dice } from '../dice/Dice.ts';
import { rollFaces, TOP_FACE } from './changeDice.ts';
import { type Draft, draftOf } from './Draft.ts';
import { trigger } from './effects.ts';
import type { FightStep } from './events.ts';
import type { Adventurer, Fight, Hardship, NextRoll, Spend } from './Fight.ts';
import type { FightRules } from './FightRules.ts';
import { UNTOUCHED } from './fighters.ts';
import type { FoeKind } from './kinds.ts';
import { newFoe } from './newFoe.ts';
import { foreseeReply } from './reply.ts';
import { foreseeSpend } from './spend.ts';

const PLAIN_ROLL: NextRoll = { fewer: 0, banked: [], hexed: false };

export interface Encounter {
  readonly foes: readonly FoeKind[];
  readonly hardship: Hardship;
  /** Any number, from which the monsters get their names. */
  readonly lot: number;
}

export function startFight(rules: FightRules, hero: Adventurer, encounter: Encounter, dice: Dice): FightStep {
  const { hardship, lot } = encounter;
  const foes = encounter.foes.map((kind, place) => newFoe(rules, hardship, kind, place, lot));
  const { kind, name, hp, maxHP, kit } = hero;
  const draft = draftOf(rules, {
    round: 1,
    hardship,
    hero: { kind, name, hp, maxHP, kit, startHP: hp, ...UNTOUCHED },
    foes,
    dice: [],
    unrolled: 0,
    spent: [],
    resting: {},
    next: { ...PLAIN_ROLL, fewer: hardship.ambush ? 1 : 0 },
    result: 'undecided',
  });
  draft.events.push({ type: 'fightBegan', foes: foes.map((foe) => ({ kind: foe.kind, name: foe.name })) });
  trigger(draft, 'fightBegins');
  return roll(draft, dice);
}

/** Spends a die, which must be legal, and rolls any that it earns. */
export function spendDie(rules: FightRules, before: Fight, spend: Spend, dice: Dice): FightStep {
  const { fight, events } = foreseeSpend(rules, before, spend);
  if (fight.unrolled === 0) return { fight, events };
  if (fight.result !== 'undecided') return { fight: { ...fight, unrolled: 0 }, events };
  const faces = [...fight.dice, ...rollFaces(dice, fight.unrolled)];
  return {
    fight: { ...fight, dice: faces, unrolled: 0 },
    events: [...events, { type: 'diceChanged', dice: faces }],
  };
}

/** The monsters reply, and the next round's dice are rolled. */
export function endRound(rules: FightRules, before: Fight, dice: Dice): FightStep {
  const reply = foreseeReply(rules, before);
  if (reply.fight.result !== 'undecided') return reply;
  const next = nextRound(rules, reply.fight, dice);
  return { fight: next.fight, events: [...reply.events, ...next.events] };
}

/** The round that follows a reply. */
export function nextRound(rules: FightRules, replied: Fight, dice: Dice): FightStep {
  const draft = draftOf(rules, replied);
  const { fight, loadout } = draft;
  const { hero, next } = fight;
  fight.round++;
  fight.spent = [];
  hero.guard = loadout.powers.keepsGuard ? hero.guard : 0;
  hero.barbed = 0;
  hero.lost = 0;
  for (const foe of fight.foes) {
    foe.lost = 0;
    foe.blows = 0;
    foe.seared = false;
  }
  if (loadout.powers.keepsDie && fight.dice.length > 0)
    fight.next = { ...next, banked: [...next.banked, TOP_FACE] };
  return roll(draft, dice);
}

function roll(draft: Draft, dice: Dice): FightStep {
  const { rules, fight, events } = draft;
  const { fewer, banked, hexed } = fight.next;
  const faces = rollFaces(dice, Math.max(1, rules.heroes[fight.hero.kind].dice + fight.unrolled - fewer));
  if (hexed) faces[faces.indexOf(Math.max(...faces))] = 1;
  fight.dice = [...faces, ...banked].sort((a, b) => a - b);
  fight.unrolled = 0;
  fight.next = PLAIN_ROLL;
  events.push({ type: 'rolled', round: fight.round, dice: fight.dice });
  trigger(draft, 'roundBegins');
  return { fight, events };
}
