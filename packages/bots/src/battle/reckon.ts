import {
  type Battle,
  type Fighter,
  type HeroKind,
  type HeroProfile,
  heroProfile,
  MONSTER_SKILL_CHANCE,
  type MonsterKind,
  monsterProfile,
  type Profile,
  plainBlow,
  type Range,
  type Skill,
  startBattle,
} from '@lairlands/core/battle';

type Outcomes = Skill['outcomes'];

/** What a move does on average, read from the same data that the battle rolls on. */
export interface Prospect {
  /** The chance of at least so much damage, by amount. */
  readonly atLeast: readonly number[];
  readonly mending: number;
  readonly extraTurns: number;
  readonly searing: boolean;
}

const known = new Map<string, Prospect>();

export function prospectOf(profile: Profile, move: 'attack' | 'skill', chanceToBlock = 0): Prospect {
  const key = `${profile.title} ${move} ${chanceToBlock}`;
  const outcomes =
    move === 'skill' ? profile.skill.outcomes : [{ percent: 100, effects: [plainBlow(profile)] }];
  const prospect = known.get(key) ?? reckon(outcomes, chanceToBlock);
  known.set(key, prospect);
  return prospect;
}

function reckon(outcomes: Outcomes, chanceToBlock: number): Prospect {
  const atLeast: number[] = [];
  let [mending, extraTurns, searing] = [0, 0, false];
  for (const { percent, effects } of outcomes) {
    let ways = [{ damage: 0, chance: percent / 100 }];
    for (const effect of effects) {
      if (effect.type === 'mend') mending += (percent / 100) * ((effect.amount.min + effect.amount.max) / 2);
      if (effect.type === 'extraTurn') extraTurns += percent / 100;
      if (effect.type !== 'blow') continue;
      searing ||= effect.searing === true;
      const lands = effect.chanceToHit * (1 - chanceToBlock);
      const faces = effect.damage.max - effect.damage.min + 1;
      ways = ways.flatMap(({ damage, chance }) => [
        { damage, chance: chance * (1 - lands) },
        ...Array.from({ length: faces }, (_, face) => ({
          damage: damage + effect.damage.min + face,
          chance: (chance * lands) / faces,
        })),
      ]);
    }
    for (const { damage, chance } of ways) {
      for (let amount = 0; amount <= damage; amount++) atLeast[amount] = (atLeast[amount] ?? 0) + chance;
    }
  }
  return { atLeast, mending, extraTurns, searing };
}

export function chanceToDeal({ atLeast }: Prospect, damage: number): number {
  return atLeast[Math.max(0, Math.ceil(damage))] ?? 0;
}

/** The mean damage to a target that has `hp` to lose. */
export function meanDamage({ atLeast }: Prospect, hp: number): number {
  return atLeast.slice(1, hp + 1).reduce((total, chance) => total + chance, 0);
}

/** The chance that the monster's next attack takes `hp` or more. */
export function chanceToFall({ hero, monster }: Pick<Battle, 'hero' | 'monster'>, hp: number): number {
  const { chanceToBlock }: HeroProfile = heroProfile(hero.kind);
  const by = (move: 'attack' | 'skill'): number =>
    chanceToDeal(prospectOf(monsterProfile(monster.kind), move, chanceToBlock), hp);
  return (1 - MONSTER_SKILL_CHANCE) * by('attack') + MONSTER_SKILL_CHANCE * by('skill');
}

/** About how many rounds of plain attacks slay a monster, and how much HP they cost the hero. */
export function priceOfSlaying(
  hero: Fighter<HeroKind>,
  monster: Fighter<MonsterKind>,
): { rounds: number; hp: number } {
  const { chanceToHit, damage, chanceToBlock } = heroProfile(hero.kind);
  const foe = monsterProfile(monster.kind);
  const { turnsLeft } = startBattle({ hero, monster, monsterSkills: true, lastRound: 1 }).battle;
  const mean = ({ min, max }: Range): number => (min + max) / 2;
  const rounds =
    monster.hp / (turnsLeft * chanceToHit * (mean(damage) - foe.chanceToHeal * mean(foe.healing)));
  return { rounds, hp: rounds * foe.chanceToHit * (1 - chanceToBlock) * mean(foe.damage) };
}
