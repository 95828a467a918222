import type { Dice } from '../dice/Dice.ts';
import { type Blow, type Deed, type Effect, plainBlow, type Range, type Skill } from './moves.ts';

export interface Profile {
  readonly title: string;
  readonly hitPoints: number;
  readonly speed: number;
  readonly chanceToHit: number;
  readonly damage: Range;
  readonly skill: Skill;
  /** Names that suit this kind of character. */
  readonly names: readonly [string, ...string[]];
}

export type Deeds = Deed<DungeonCharacter>[];

export abstract class DungeonCharacter<P extends Profile = Profile> {
  readonly #profile: P;
  readonly #name: string;
  #hitPoints: number;
  #maxHitPoints: number;

  protected constructor(profile: P, name: string, hitPoints: number = profile.hitPoints) {
    this.#profile = profile;
    this.#name = name;
    this.#hitPoints = hitPoints;
    this.#maxHitPoints = profile.hitPoints;
  }

  getProfile(): P {
    return this.#profile;
  }

  getName(): string {
    return this.#name;
  }

  getHitPoints(): number {
    return this.#hitPoints;
  }

  /** Lets healing go beyond the profile's HP, for a handicap. */
  toughen(maxHitPoints: number): void {
    this.#maxHitPoints = maxHitPoints;
  }

  isAlive(): boolean {
    return this.#hitPoints > 0;
  }

  attack(opponent: DungeonCharacter, dice: Dice): Deeds {
    return this.#strike(plainBlow(this.#profile), opponent, dice);
  }

  canUseSkill(): boolean {
    return this.#hitPoints > (this.#profile.skill.cost ?? 0);
  }

  abstract useSkill(opponent: DungeonCharacter, dice: Dice): Deeds;

  /** Pays for the profile's skill and rolls its effects. */
  protected performSkill(opponent: DungeonCharacter, dice: Dice): Deeds {
    const { skill } = this.#profile;
    if (!this.canUseSkill()) throw new Error(`${this.#name} is too weak for ${skill.name}.`);
    const deeds: Deeds = [{ type: 'skillUsed', who: this, skill: skill.name }];
    if (skill.cost) {
      this.#hitPoints -= skill.cost;
      deeds.push({ type: 'paid', who: this, amount: skill.cost, hp: this.#hitPoints });
    }
    for (const effect of rollOutcome(skill, dice)) {
      if (opponent.isAlive()) deeds.push(...this.#apply(effect, opponent, dice));
    }
    return deeds;
  }

  /** Whether this character turns aside a blow that would hit. */
  protected abstract blocks(dice: Dice): boolean;

  /** What this character does about a wound that it survived. */
  protected abstract recover(dice: Dice): Deeds;

  protected regain(hitPoints: number): Deeds {
    const amount = Math.min(hitPoints, this.#maxHitPoints - this.#hitPoints);
    this.#hitPoints += amount;
    return [{ type: 'healed', who: this, amount, hp: this.#hitPoints }];
  }

  #apply(effect: Effect, opponent: DungeonCharacter, dice: Dice): Deeds {
    switch (effect.type) {
      case 'blow':
        return this.#strike(effect, opponent, dice);
      case 'mend':
        return this.regain(dice.between(effect.amount.min, effect.amount.max));
      case 'extraTurn':
      case 'caught':
        return [{ type: effect.type, who: this }];
    }
  }

  #strike(blow: Blow, opponent: DungeonCharacter, dice: Dice): Deeds {
    const hits = blow.chanceToHit === 1 || dice.chance(blow.chanceToHit);
    if (!hits) return [{ type: 'missed', who: this }];
    const amount = dice.between(blow.damage.min, blow.damage.max);
    if (opponent.blocks(dice)) return [{ type: 'blocked', who: opponent }];

    opponent.#hitPoints = Math.max(0, opponent.#hitPoints - amount);
    const deeds: Deeds = [{ type: 'wounded', who: opponent, amount, hp: opponent.#hitPoints }];
    if (!opponent.isAlive()) return deeds;
    if (blow.drain) deeds.push(...this.regain(Math.floor(amount * blow.drain)));
    if (!blow.searing) deeds.push(...opponent.recover(dice));
    return deeds;
  }
}

function rollOutcome({ name, outcomes }: Skill, dice: Dice): readonly Effect[] {
  let roll = outcomes.length > 1 ? dice.between(1, 100) : 1;
  for (const { percent, effects } of outcomes) {
    if (roll <= percent) return effects;
    roll -= percent;
  }
  throw new Error(`The outcomes of ${name} do not add up to 100%.`);
}
