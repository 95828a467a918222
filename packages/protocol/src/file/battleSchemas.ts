import {
  HERO_KINDS,
  heroProfile,
  LAST_ROUND,
  MONSTER_KINDS,
  monsterProfile,
  turnsPerRound,
} from '@lairlands/core/battle';
import { z } from 'zod';
import { count, few, label, MOST_MARKS } from './fieldSchemas.ts';

export const hero = z.object({
  kind: z.enum(HERO_KINDS),
  name: label,
  hp: z.number().min(0).max(MOST_MARKS),
});
export const monster = hero.extend({ kind: z.enum(MONSTER_KINDS) });

// The solver's work grows with the turns left.
export const battle = z
  .object({
    hero,
    monster,
    monsterSkills: z.boolean(),
    round: count.min(1).max(LAST_ROUND),
    lastRound: count.max(LAST_ROUND),
    turnsLeft: few,
    turnsTaken: few,
    result: label.optional(),
  })
  .refine(
    ({ hero, monster, turnsLeft }) =>
      turnsLeft <= turnsPerRound(heroProfile(hero.kind), monsterProfile(monster.kind)),
    { path: ['turnsLeft'] },
  );

const deed = z.object({ who: z.enum(['hero', 'monster']) });

export const battleEvent = z.discriminatedUnion('type', [
  deed.extend({ type: z.enum(['missed', 'blocked', 'extraTurn', 'caught']) }),
  deed.extend({ type: z.enum(['paid', 'wounded', 'healed']), amount: few, hp: few }),
  deed.extend({ type: z.literal('skillUsed'), skill: label }),
  z.object({ type: z.literal('roundBegan'), round: few, turns: few }),
  z.object({ type: z.literal('battleEnded'), result: z.enum(['won', 'lost', 'fled', 'drawn']) }),
]);
