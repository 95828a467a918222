import { isDeepStrictEqual } from 'node:util';
import { Annals, applyPatch } from '@lairlands/core';
import type { Store } from '@lairlands/server/store';
import type { Ledger } from './Ledger.ts';

export interface Findings {
  /** Commands and lines of chat that were answered as done. */
  answered: number;
  /** Those of them that the store does not have. */
  lost: number;
  /** Ids, places and lines that the store has more than once. */
  doubled: number;
  /** Viewers whose match differs from the store's, and commands that were refused and yet took effect. */
  diverged: number;
  unfinished: number;
}

function repeatsIn(items: readonly string[]): number {
  return items.length - new Set(items).size;
}

function isSameJson(one: unknown, other: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(one)), JSON.parse(JSON.stringify(other)));
}

async function auditMatch(
  store: Store,
  { match, tables, accepted, refused, said }: Ledger,
): Promise<Findings> {
  const answered = accepted.size + said.size;
  const opening = await store.log.lastSnapshot(match, 0);
  if (!opening) return { answered, lost: answered + 1, doubled: 0, diverged: tables.length, unfinished: 1 };
  const steps = await store.log.stepsAfter(match, 0);
  const annals = new Annals(
    opening.match,
    opening.steps.flatMap(({ events }) => events),
  );
  for (const { patch, events } of steps) annals.append(applyPatch(annals.match, patch), events);

  const ids = steps.map(({ commandId }) => commandId.slice(commandId.indexOf(':') + 1));
  const places = steps.flatMap(({ command }) =>
    command.type === 'order' ? JSON.stringify(command.place) : [],
  );
  const lines = (
    await store.db.selectFrom('chat').select('text').where('match_id', '=', match).orderBy('number').execute()
  ).map(({ text }) => text);
  const saved = new Set([...ids, ...lines]);
  const astray = tables.filter(
    ({ sight: { viewer, view, chronicle, chat } }) =>
      !isSameJson(
        [view, chronicle, chat.map(({ text }) => text)],
        [annals.viewFor(viewer), annals.eventsFor(viewer).events, viewer === 'spectator' ? [] : lines],
      ),
  );
  return {
    answered,
    lost: [...accepted, ...said].filter((id) => !saved.has(id)).length,
    doubled: repeatsIn(ids) + repeatsIn(places) + repeatsIn(lines),
    diverged: astray.length + [...refused].filter((id) => saved.has(id)).length,
    unfinished: annals.match.outcome ? 0 : 1,
  };
}

/** Holds what everyone was told against the store, which it reads without the server. */
export async function audit(store: Store, ledgers: readonly Ledger[]): Promise<Findings> {
  const total: Findings = { answered: 0, lost: 0, doubled: 0, diverged: 0, unfinished: 0 };
  for (const ledger of ledgers) {
    const findings = await auditMatch(store, ledger);
    for (const count of Object.keys(total) as (keyof Findings)[]) total[count] += findings[count];
  }
  return total;
}
