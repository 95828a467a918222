import type { Order } from '@lairlands/core/conquest';
import type { Command } from '../useCommand.ts';

/** Gives an order of the whole side, and leaves the selection as it was. */
export function giveInPlace({ give, select, at, unit }: Command, order: Order): void {
  give(order);
  select({ at, unit: unit?.id });
}
