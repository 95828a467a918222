import type { TableEvent } from '@lairlands/core';
import { type ConquestEvent, type ConquestRules, FEATS } from '@lairlands/core/conquest';
import { z } from 'zod';
import { battleEvent } from '../battleSchemas.ts';
import { distinct, type EventSchemas, few, label, TABLE_EVENTS } from '../fieldSchemas.ts';
import { hp, type PartSchemas, side, tile, trial } from './partSchemas.ts';

function anyOf(events: Readonly<Record<string, z.ZodType>>): z.ZodType {
  return z
    .looseObject({ type: z.enum(Object.keys(events)) })
    .refine((event) => events[event.type]?.safeParse(event).success);
}

export function eventSchemas(
  { ages, decrees }: ConquestRules,
  { unitKind, monsterKind, wildKind, art, age, foray }: PartSchemas,
): EventSchemas<ConquestEvent | TableEvent> {
  const figure = z.object({ side, kind: unitKind, at: tile });
  const wild = z.object({ kind: wildKind, at: tile });
  const ofSide = z.object({ side });
  const ofUnit = z.object({ unit: figure });
  const ofWild = z.object({ wild });
  const atPlace = ofSide.extend({ at: tile, name: label });
  const atLair = ofUnit.extend({ at: tile, monster: label });
  const inCity = ofUnit.extend({ city: label });
  const ofHealth = ofUnit.extend({ amount: hp, hp });
  const spoils = ofSide.extend({ gold: z.number(), glory: few });
  return {
    ...TABLE_EVENTS,
    turnBegan: ofSide.extend({ round: few }),
    lairOpened: z.object({ at: tile }),
    cityTaken: atPlace,
    shrineTaken: ofSide.extend({ at: tile }),
    besieged: atPlace.extend({ turnsLeft: few }),
    earned: spoils,
    rewarded: spoils.extend({ at: tile, deed: z.enum(FEATS) }),
    moved: ofUnit.extend({ to: tile }),
    struck: ofHealth.extend({ target: figure, splash: z.literal(true).optional() }),
    shotWide: ofUnit.extend({ at: tile }),
    heroSkill: ofUnit.extend({ paid: few }),
    mended: ofHealth,
    rested: ofHealth,
    fed: ofHealth,
    founded: inCity,
    recruited: inCity,
    improved: ofUnit,
    reloaded: ofUnit,
    killed: ofUnit,
    retired: ofUnit,
    disbanded: ofUnit,
    deserted: ofUnit,
    heroReturned: ofUnit,
    sacrificed: ofUnit,
    pillaged: ofUnit,
    undone: ofSide,
    fightBegan: atLair.extend({ kind: monsterKind }),
    fought: atLair.extend({ blow: foray ? z.never() : battleEvent }),
    diced: atLair.extend({ kind: monsterKind, blow: anyOf(foray?.events ?? {}) }),
    withdrew: ofUnit.extend({ at: tile }),
    learned: ofSide.extend({ art, byOracle: z.literal(true).optional() }),
    decreed: decrees ? ofSide : z.never(),
    grew: ofSide.extend({ gift: foray?.technique ?? z.never() }),
    ageBegan: z.object({ age }),
    trialsDrawn: z.object({ age, trials: distinct(trial.shape.kind, ages?.trialsEach ?? 0) }),
    trialJudged: ages ? z.object({ trial, glory: few }) : z.never(),
    wildCame: ofWild.extend({ from: tile }),
    wildMoved: ofWild.extend({ to: tile }),
    breathed: ofWild,
    mauled: ofHealth.extend({ wild }),
    hunted: ofHealth.extend({ wild }),
    plundered: ofWild.extend({ side, city: label, gold: few }),
    wildSlain: ofWild.extend({ side }),
  };
}
