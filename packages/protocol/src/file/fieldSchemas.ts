import type { Ruled, TableEvent } from '@lairlands/core';
import type { MatchLog } from '@lairlands/core/replay';
import { z } from 'zod';

/** The schema of each field of an object. Of a `z.record` or a plain `z.object`, only what a step changes is checked. */
export type FieldSchemas = Readonly<Record<string, z.ZodType>>;

export type FileStep = MatchLog['steps'][number];

/** The schema of each type of event. */
export type EventSchemas<Event extends { type: string }> = Readonly<Record<Event['type'], z.ZodType>>;

/** What one file must fit. A small game is checked whole, and a large one by the fields that a step changes. */
export interface GameSchemas {
  readonly whole: z.ZodType;
  readonly fields: FieldSchemas;
  /** How the fields bear on one another, for each position in turn whose fields have passed. */
  readonly together?: z.ZodType;
  /** By type. Left out, an event needs only a type. */
  readonly events?: FieldSchemas;
  /** Whether a step follows from those before it. It is asked of each in turn, once its events and position have passed. */
  readonly follows?: (step: FileStep, position: unknown) => boolean;
  /** Left out, those that a request may give. */
  readonly options?: z.ZodType;
}

/** Far above any amount of the game. The page draws a mark for each of some, such as turns and arrows. */
export const MOST_MARKS = 1000;

export const label = z.string().max(100);
export const count = z.int().nonnegative();
export const few = count.max(MOST_MARKS);
export const absent = z.undefined().optional();
export const seat = z.literal([0, 1]);
export const outcome = z.object({ reason: label, winner: seat.optional() });

const ofSeat = z.object({ seat });
/** Of a match for two. */
export const TABLE_EVENTS: EventSchemas<TableEvent> = {
  joined: ofSeat,
  picked: ofSeat,
  drawOffered: ofSeat,
  drawDeclined: ofSeat,
  timedOut: ofSeat.extend({ timeouts: few }),
  ended: z.object({ outcome }),
};

export function distinct(each: z.ZodType, most: number): z.ZodType {
  return z
    .array(each)
    .max(most)
    .refine((list) => new Set(list).size === list.length);
}

/** A position names the ruleset of its match, unless that is 1. */
export function rulesFieldSchema({ rules }: Ruled): z.ZodType {
  return rules === 1 ? absent : z.literal(rules);
}
