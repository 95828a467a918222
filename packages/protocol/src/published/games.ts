import { capitalised, type Mode, type Ruled } from '@lairlands/core';
import { rulesOf } from '@lairlands/core/conquest';
import { z } from 'zod';
import { battle, battleEvent } from '../file/battleSchemas.ts';
import { partSchemas, side, tile, trial, unitId } from '../file/conquest/partSchemas.ts';
import { duty } from '../file/conquest/positionSchemas.ts';
import { count, type FieldSchemas, type GameSchemas, seat, TABLE_EVENTS } from '../file/fieldSchemas.ts';
import { GAME_SCHEMAS } from '../file/stateSchemas.ts';
import { named, noted } from './names.ts';
import { flag } from './parts.ts';

// A game's view and events, made from what a match file's position and events must fit.

named('Battle', 'A hero against a monster, in a Hunt or in a lair of the first Conquest.', battle);
named('BattleEvent', 'What happens in a `Battle`.', battleEvent);
named('Side', 'Blue has seat 0.', side);
named('Tile', 'Such as e4, with a1 at the top left.', tile);
named('UnitId', 'Such as b3.', unitId);
named('Trial', 'A trial of an age, with each side’s score.', trial);
named('Duty', 'What a unit goes on doing, turn after turn.', duty);

const tableEvent = named('TableEvent', 'An event that any mode can have.', unionOf(TABLE_EVENTS));

interface Published {
  readonly fields: FieldSchemas;
  readonly events: z.ZodType;
}

function fieldsOf(schema: z.ZodType | undefined): FieldSchemas {
  if (schema instanceof z.ZodObject) return schema.shape;
  throw new TypeError('A position or an event is an object.');
}

/** Nothing fits the parts that a ruleset lacks. */
function isImpossible(schema: z.ZodType): boolean {
  if (schema instanceof z.ZodObject) return Object.values(fieldsOf(schema)).some(isImpossible);
  return schema instanceof z.ZodNever || (schema instanceof z.ZodEnum && schema.options.length === 0);
}

/** Types of event that have the same schema share a branch. */
function unionOf(events: FieldSchemas): z.ZodType {
  const types = new Map<z.ZodType, string[]>();
  for (const [type, schema] of Object.entries(events))
    if (!isImpossible(schema)) types.set(schema, [...(types.get(schema) ?? []), type]);
  return z.xor([...types].map(([schema, type]) => z.object({ type: z.literal(type), ...fieldsOf(schema) })));
}

function ownEvents({ events = {} }: GameSchemas): FieldSchemas {
  return Object.fromEntries(Object.entries(events).filter(([type]) => !(type in TABLE_EVENTS)));
}

function firstDuelEvents(): z.ZodType {
  const deeds = battleEvent.options.map(fieldsOf).filter((fields) => 'who' in fields);
  return z.xor([
    ...deeds.map((fields) => z.object({ ...fields, who: seat })),
    z.object({ type: z.literal('boutBegan'), bout: count, starter: seat }),
    z.object({ type: z.literal('boutEnded'), bout: count, winner: seat }),
  ]);
}

function conquest(file: GameSchemas, ruled: Ruled, title: string): Published {
  const { fog, undo, standing, standingGiven, ...open } = file.fields;
  const rules = rulesOf(ruled);
  const { foray } = partSchemas(rules);
  const { diced, ...events } = ownEvents(file);
  const { unit } = fieldsOf(events.moved);
  if (unit) named(`${title}Figure`, 'A unit as an event names it.', unit);
  return {
    fields: {
      ...open,
      ...(rules.standingOrders && { duties: noted('The viewer’s own.', z.record(unitId, duty)).optional() }),
      seenBy: noted('Under fog, whose view it is. The enemy’s gold then reads 0.', side).optional(),
      canUndo: flag,
    },
    events: unionOf({
      ...events,
      ...(foray && { diced: z.object({ ...fieldsOf(diced), blow: unionOf(foray.events) }) }),
    }),
  };
}

function delve(file: GameSchemas): Published {
  const { sharedSeed, ...fields } = file.fields;
  return { fields, events: unionOf(ownEvents(file)) };
}

const PUBLISHED: Record<Mode, (file: GameSchemas, ruled: Ruled, title: string) => Published> = {
  hunt: ({ whole }) => ({ fields: fieldsOf(whole), events: battleEvent }),
  duel: (file) => ({
    fields: fieldsOf(file.whole),
    events: file.events ? unionOf(ownEvents(file)) : firstDuelEvents(),
  }),
  delve,
  conquest,
};

export interface PublishedGame {
  /** Such as `Duel2`, which begins the names of its definitions. */
  readonly title: string;
  readonly mode: Mode;
  readonly rules: number;
  readonly game: z.ZodType;
  readonly event: z.ZodType;
  /** Only where a match can have more options than a request may give. */
  readonly options?: z.ZodType;
}

export function publishedGame(mode: Mode, rules: number): PublishedGame {
  const title = `${capitalised(mode)}${rules}`;
  const file = GAME_SCHEMAS[mode]({ rules });
  const { fields, events } = PUBLISHED[mode](file, { rules }, title);
  const which = `a ${capitalised(mode)} of ruleset ${rules}`;
  return {
    title,
    mode,
    rules,
    options: file.options,
    game: named(`${title}Game`, `What a viewer knows of the position in ${which}.`, z.object(fields)),
    event: named(`${title}Event`, `An event of ${which}.`, z.xor([tableEvent, events])),
  };
}
