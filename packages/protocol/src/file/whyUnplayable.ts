import type { Patch, Refusal } from '@lairlands/core';
import type { MatchFile } from '@lairlands/core/replay';
import { z } from 'zod';
import { type FileFault, fault } from '../fileFaults.ts';
import { type FieldSchemas, label } from './fieldSchemas.ts';
import { isFields, PatchMeter } from './PatchMeter.ts';
import { pastLimit } from './pastLimit.ts';
import { sizeOf } from './sizeOf.ts';
import { GAME_SCHEMAS, matchSchemas } from './stateSchemas.ts';

type Fault = Refusal<FileFault> | undefined;

/** An event becomes a line on the page. */
const LONGEST_EVENT = 600;

const typed = z.looseObject({ type: label });
const stepSchema = z.object({
  at: z.number(),
  seat: z.int().nonnegative(),
  command: typed,
  events: z.array(typed.refine((event) => JSON.stringify(event).length <= LONGEST_EVENT)),
  patch: z.object({}),
});

function wrongAt(path: readonly PropertyKey[]): Fault {
  return fault('damaged', `Its ${path.join('.').slice(0, 80)} is missing or wrong.`);
}

export function whyMisshapen(schema: z.core.$ZodType, value: unknown, ...path: (string | number)[]): Fault {
  const [issue] = z.safeParse(schema, value).error?.issues ?? [];
  return issue && wrongAt([...path, ...issue.path]);
}

function misfitRow({ keyType, valueType }: z.ZodRecord, table: Patch, changed: Patch, path: string[]): Fault {
  let found: Fault;
  for (const row in changed)
    if (row in table)
      found ??= whyMisshapen(keyType, row, ...path, row) ?? whyMisshapen(valueType, table[row], ...path, row);
  return found;
}

/** Checks what `change` has touched or left out. An object with a rule of its own is checked whole. */
function misfitPart(schema: z.ZodType, value: unknown, change: unknown, path: string[]): Fault {
  const inner = schema instanceof z.ZodOptional ? schema.unwrap() : schema;
  if (!isFields(value)) return whyMisshapen(schema, value, ...path);
  const changed = isFields(change) ? change : value;
  if (inner instanceof z.ZodRecord) return misfitRow(inner, value, changed, path);
  if (!(inner instanceof z.ZodObject) || inner.def.checks?.length || inner.def.catchall)
    return whyMisshapen(schema, value, ...path);
  let found: Fault;
  for (const key in inner.shape)
    if (key in changed || !(key in value))
      found ??= misfitPart(inner.shape[key], value[key], changed[key], [...path, key]);
  return found;
}

/** Checks the fields that a patch has changed. With no patch, it checks them all. */
function misfitField(schemas: FieldSchemas, state: Patch, patch: Patch | undefined): Fault {
  let found: Fault;
  for (const field in patch ?? schemas) {
    const schema = Object.hasOwn(schemas, field) && schemas[field];
    if (schema) found ??= misfitPart(schema, state[field], patch?.[field], [field]);
  }
  return found;
}

function misfitEvent(schemas: FieldSchemas, events: readonly { type: string }[], step: number): Fault {
  let found: Fault;
  for (const [index, event] of events.entries()) {
    const schema = Object.hasOwn(schemas, event.type) && schemas[event.type];
    found ??= whyMisshapen(schema || z.never(), event, 'steps', step, 'events', index);
  }
  return found;
}

/** Sizes come before schemas, whose work grows with what they are given. */
function whyTooLarge({ opening, steps }: MatchFile): Fault {
  const meter = new PatchMeter();
  let events = 0;
  for (const step of [{ patch: opening, events: [] }, ...steps]) {
    const own = pastLimit(sizeOf(step));
    if (own) return own;
    if (!isFields(step?.patch)) continue;
    meter.apply(step.patch);
    events += Number(step.events?.length) || 0;
    const found = pastLimit({ events, values: meter.values, copies: meter.copies });
    if (found) return found;
  }
  return undefined;
}

function whyDamaged({ opening, steps }: MatchFile): Fault {
  const { whole, fields, together, events, follows, options } = GAME_SCHEMAS[opening.mode](opening);
  const around = matchSchemas(opening.mode, opening.rules, options);
  const meter = new PatchMeter();
  const { state } = meter;
  const play = (patch: Patch, first = false): Fault => {
    const begun = state.game !== undefined;
    meter.apply(patch);
    const found = misfitField(around, state, first ? undefined : patch);
    if (found || patch.game === undefined) return found;
    return (
      whyMisshapen(whole, state.game, 'game') ??
      misfitField(fields, state.game as Patch, begun ? (patch.game as Patch) : undefined) ??
      (together && whyMisshapen(together, state.game, 'game'))
    );
  };
  let found = play({ ...opening }, true);
  for (const [index, step] of steps.entries())
    found ??=
      whyMisshapen(stepSchema, step, 'steps', index) ??
      (events && misfitEvent(events, step.events, index)) ??
      play(step.patch) ??
      (follows?.(step, state.game) === false ? wrongAt(['steps', index]) : undefined);
  return found ?? (steps.at(-1)?.patch.outcome ? undefined : fault('damaged', 'Its last steps are missing.'));
}

/** Why a file's steps would not show as a match, or would stall whoever shows them. Its time grows only with the file. */
export function whyUnplayable(file: MatchFile): Fault {
  return whyTooLarge(file) ?? whyDamaged(file);
}
