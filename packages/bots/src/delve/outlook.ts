import {
  type ActionId,
  type Effect,
  type Fight,
  type FightRules,
  type Foe,
  forceOf,
  loadoutOf,
  plainIntentOf,
  type Trick,
} from '@lairlands/core/fight';
import { DEATH, type Judge, RELIC } from './searchRound.ts';

/** How much longer each trick makes a monster last. */
const TOUGHNESS: Partial<Record<Trick['type'], number>> = {
  phases: 1.2,
  armoured: 1.4,
  evasive: 1.3,
  mends: 1.1,
  lurks: 1.1,
};

/** The share of the monsters' harm that is expected to get past Guard. */
const GETS_PAST = 0.15;
/** The share of the hero's dice that attack, and what each thing in the kit adds to them. */
const ATTACKING = 0.72;
const GROWTH = 0.05;
/** A monster does not move in the round in which it falls. */
const LAST_MOVE = 0.35;
/** In HP: the cost of any further round, and the dread of having none left, which fades as HP rises. */
const ROUND = 2;
const DREAD = 40;
const DREAD_FADES = 20;
/** The rounds that are lost for each one that an action rests. */
const RESTING = { basic: 0.5, other: 0.12 };
const CURE_IN_HAND = 0.7;
const MOST_ROUNDS = 12;

/** What an effect of a monster's costs, as damage, besides its blows. */
function nuisanceOf(effect: Effect): number {
  switch (effect.type) {
    case 'tire':
      return 22;
    case 'hex':
      return 10;
    case 'summon':
      return 50;
    case 'guard':
    case 'heal':
      return 0.4 * effect.base;
    case 'strengthen':
      return 3 * effect.base;
    case 'afflict':
      return effect.on === 'self' ? 0 : effect.condition === 'weak' ? 22 : 1.7 * effect.base;
    default:
      return 0;
  }
}

/** The harm that a monster would do if it lasted this many more rounds. */
function harmOver(rules: FightRules, fight: Fight, foe: Foe, rounds: number): number {
  const { trick } = rules.foes[foe.kind];
  let harm = 0;
  for (let ahead = 0; ahead < Math.min(rounds, MOST_ROUNDS); ahead++) {
    let round =
      trick.type === 'zeal' ? 4 * trick.amount : trick.type === 'seals' || trick.type === 'vengeful' ? 12 : 0;
    const { effects } = plainIntentOf(rules, foe, ahead);
    // The reply has moved its pattern and its Weak on, but the round is still the last one.
    for (const effect of effects)
      round +=
        effect.type === 'strike'
          ? ((effect.times ?? 1) * forceOf(rules, fight, foe, effect.base, ahead + 1)) /
            (foe.weak === ahead + 1 ? 2 : 1)
          : nuisanceOf(effect);
    harm += round * Math.min(1, rounds - ahead);
    if (effects.at(-1)?.type === 'perish') break;
  }
  return harm;
}

/**
 * Weighs the rounds to come. It has the hero slay the monsters at a steady rate, the most harmful for their HP
 * first, and takes a share of all that they do meanwhile to get past Guard.
 */
export function outlook(rules: FightRules, start: Fight): Judge {
  const { kind, kit } = start.hero;
  const { actions, powers } = loadoutOf(rules, { kind, kit });
  const { dice, attack } = rules.heroes[kind];
  const [blow] = attack.effects;
  const perDie = blow?.type === 'strike' ? blow.base + 4 * (blow.rate ?? 0) : 0;
  const known = kit.techniques.length + kit.sharpened.length + kit.relics.length;
  const rate = ATTACKING * dice * perDie * (1 + GROWTH * known);
  const cures = actions.flatMap(({ id, effects }) =>
    effects.flatMap((effect) =>
      effect.type === 'heal' ? [{ id, most: effect.base + 3 * (effect.rate ?? 0) }] : [],
    ),
  );
  const weightOf = (id: ActionId): number =>
    id === 'attack' || id === 'guard' ? RESTING.basic : RESTING.other;

  /** The rounds that the hero is behind by, for lost dice and resting actions. */
  const delayOf = ({ hero, next, unrolled, resting, round, dice: unspent }: Fight): number => {
    let delay =
      (next.fewer - unrolled + (next.hexed ? 0.4 : 0) - (powers.keepsDie && unspent.length ? 1.2 : 0)) / dice;
    for (const face of next.banked) delay -= (0.6 + 0.1 * face) / dice;
    for (const { id } of actions) delay += weightOf(id) * Math.max(0, (resting[id] ?? 0) - round - 1);
    return delay + (hero.weak ? 0.35 : 0);
  };

  return (fight) => {
    const { hero, foes, result } = fight;
    if (result === 'lost') return foes.reduce((sum, { hp }) => sum - hp / 10, DEATH);
    const held = hero.hp - DREAD * Math.exp(-hero.hp / DREAD_FADES) + RELIC * hero.kit.relics.length;
    if (result === 'won') return held;

    const queue = foes
      .filter(({ hp }) => hp > 0)
      .map((foe) => {
        const { trick } = rules.foes[foe.kind];
        const hp = Math.max(1, foe.hp + foe.guard - 1.7 * foe.burning - foe.poisoned / 2);
        const work = (hp - Math.min(hp / 3, 0.45 * rate * foe.open)) * (TOUGHNESS[trick.type] ?? 1);
        const urgency = trick.type === 'court' ? 0 : harmOver(rules, fight, foe, 3) / work;
        return { foe, work, urgency };
      })
      .sort((a, b) => b.urgency - a.urgency);
    let harm = 0;
    let rounds = delayOf(fight);
    for (const { foe, work } of queue) {
      const slain = (work + rate * rounds) / (rate + foe.poisoned);
      const lasts = foe.poisoned ? Math.min(slain, foe.hp / foe.poisoned) : slain;
      rounds = Math.max(rounds, lasts);
      harm += harmOver(rules, fight, foe, Math.max(lasts - LAST_MOVE, 0.35 * lasts, 0)) + 4;
    }
    const kept = powers.keepsGuard ? Math.min(2 * hero.guard, 0.7 * harm) : 0;
    // A cure that is still in hand will likely undo more than the present wounds, if the fight lasts.
    let healed = 0;
    for (const { id, most } of cures)
      if (!(id in fight.resting))
        healed += CURE_IN_HAND * Math.min(most, hero.startHP - hero.hp + 0.05 * harm);
    return held + healed - GETS_PAST * (harm + 1.7 * hero.burning - kept) - (ROUND + hero.poisoned) * rounds;
  };
}
