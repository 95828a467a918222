import type { BotMode, BotPick, Order } from '@lairlands/bots/kit';
import { type Dice, oneOf } from '@lairlands/core';
import { MODE_SCHEMAS } from '@lairlands/protocol';
import type { Heard } from './BotThread.ts';
import { show } from './describeThrow.ts';
import { type Fault, fault } from './messages.ts';

export type PickAnswer = { readonly ok: true; readonly pick: BotPick } | Fault;
export type OrderAnswer = { readonly ok: true; readonly order: Order } | Fault;

function objectIn(json = 'null'): Record<string, unknown> | undefined {
  const value = JSON.parse(json);
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : undefined;
}

/** An order of the right shape, as the server would read it. The rules may still refuse it. */
export function readOrder(mode: BotMode, heard: Heard): OrderAnswer {
  if (!heard.ok) return heard;
  const given = objectIn(heard.json);
  if (!given) return fault('illegal', `returned ${heard.shown} and not one order, such as legal[0]`);
  const { data, error } = MODE_SCHEMAS[mode].order.safeParse(given);
  if (!error) return { ok: true, order: data as Order };
  const field = error.issues[0]?.path.join('.');
  return fault('illegal', `returned ${heard.shown}, whose "${field}" fits no order of this mode`);
}

/** A whole pick: what the bot left out is drawn with `dice`. */
export function readPick(mode: BotMode, heard: Heard, legal: readonly BotPick[], dice: Dice): PickAnswer {
  if (!heard.ok) return heard;
  const given = objectIn(heard.json);
  if (!given) return fault('illegal', `picked ${heard.shown} and not an object, such as { hero: 'thief' }`);
  let fitting: readonly Record<string, unknown>[] = legal.map((pick) => ({ ...pick }));
  for (const [field, value] of Object.entries(given)) {
    const choices = new Set(fitting.map((pick) => pick[field]));
    // A faction is no fault outside Conquest, so that one pick serves every mode.
    if (field === 'name' || (field === 'faction' && choices.has(undefined))) continue;
    if (choices.has(undefined))
      return fault('illegal', `picked ${heard.shown}, but a pick has only a hero, a name and a faction`);
    if (!choices.has(value))
      return fault('illegal', `picked ${heard.shown}, but "${field}" is one of ${[...choices].join(', ')}`);
    fitting = fitting.filter((pick) => pick[field] === value);
  }
  const { data, error } = MODE_SCHEMAS[mode].pick.safeParse({ ...oneOf(dice, fitting), ...given });
  return error
    ? fault('illegal', `picked ${heard.shown}: ${error.issues[0]?.message}`)
    : { ok: true, pick: data };
}

export function refusedOrder(order: object, { message }: { readonly message: string }): Fault {
  return fault('illegal', `gave ${show(order)}, which is refused: ${message}`);
}
