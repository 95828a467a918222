import type { UnitId } from '@lairlands/core/conquest';
import type { Duty } from '@lairlands/core/conquest/advice';
import * as z from 'zod/mini';
import type { JsonStorage } from '../../../browser/JsonStorage.ts';

export type Roster = Record<UnitId, (Duty & { fresh?: boolean; doneIn?: number }) | undefined>;

export interface SavedRoster {
  read(): Roster;
  write(roster: Roster): void;
}

const doneIn = z.optional(z.number());
const duty = z.union([
  z.object({ type: z.literal('march'), to: z.string(), fresh: z.optional(z.boolean()), doneIn }),
  z.object({ type: z.literal('work'), doneIn }),
]);
const schema = z.object({ state: z.record(z.string(), z.optional(duty)) });

/** One match's share of the entry that holds the duties of all, each under `match:unit`. */
export function savedRoster(storage: JsonStorage, match: string): SavedRoster {
  const entry = storage.entry<{ state: Roster }>('lairlands-duties', schema);
  const prefix = `${match}:`;
  const all = (): [string, Roster[UnitId]][] => Object.entries(entry.read()?.state ?? {});
  return {
    read: () =>
      Object.fromEntries(
        all().flatMap(([key, kept]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), kept]] : [])),
      ),
    write(roster: Roster): void {
      const others = all().filter(([key]) => !key.startsWith(prefix));
      const own = Object.entries(roster).map(([unit, kept]) => [prefix + unit, kept]);
      entry.write({ state: Object.fromEntries([...others, ...own]) });
    },
  };
}
