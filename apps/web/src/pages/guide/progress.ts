import type { Modes } from '@lairlands/core';
import { ACTIONS } from '@lairlands/core/fight';
import * as z from 'zod/mini';
import type { Stored } from '../../browser/JsonStorage.ts';
import type { Storages } from '../../browser/storage.ts';
import { plannedOrderSchema } from '../../modes/conquest/orderSchemas.ts';

/** The guide's dice are fixed, so a chapter's orders are all that it takes to get back to a position. */
export interface Progress {
  readonly heroName: string;
  /** Counted from 0. */
  readonly chapter: number;
  readonly orders: readonly Modes['conquest']['order'][];
  /** The titles of the chapter's lessons that only had to be looked at, and were. */
  readonly seen: readonly string[];
}

const KEY = 'lairlands-guide';

const order = z.union([
  plannedOrderSchema,
  z.object({ type: z.literal('spend'), die: z.number(), action: z.enum(ACTIONS) }),
  z.object({ type: z.enum(['endTurn', 'undo', 'endRound', 'withdraw', 'proceed']) }),
]);
const progress = z.object({
  heroName: z.string(),
  chapter: z.int(),
  orders: z.array(order),
  seen: z.array(z.string()),
});
const released = z.object({ heroName: z.string(), orders: z.array(z.looseObject({ type: z.string() })) });

/** Release 1 had one position, which is the first chapter's, up to a lair fight by other rules. */
function fromRelease(value: unknown): Progress {
  const { heroName, orders } = released.parse(value);
  const fight = orders.findIndex(({ type }) => type === 'fight');
  return progress.parse({
    heroName,
    chapter: 0,
    orders: fight < 0 ? orders : orders.slice(0, fight),
    seen: [],
  });
}

/** Kept for the browser. Release 1 kept it for the tab. */
export function savedProgress({ local, tab }: Storages): Omit<Stored<Progress>, 'onChange'> {
  const [kept, old] = [local.entry<Progress>(KEY, progress), tab.entry(KEY, { parse: fromRelease })];
  return {
    read: () => kept.read() ?? old.read(),
    write: kept.write,
    remove(): void {
      kept.remove();
      old.remove();
    },
  };
}
