import { applyPatch, MatchHistory } from '@lairlands/core';
import type { Store } from '@lairlands/server/store';
import type { Ledger } from '../Ledger.ts';
import { type Findings, NO_FINDINGS } from './Findings.ts';
import { FrameCursor } from './FrameCursor.ts';
import { isSameJson } from './isSameJson.ts';

function repeatsIn(items: readonly string[]): number {
  return items.length - new Set(items).size;
}

export async function auditMatch(
  store: Store,
  { match, transcripts, accepted, refused, said }: Ledger,
): Promise<Findings> {
  // The match's creation was answered too.
  const answered = 1 + accepted.size + said.size;
  const shown = transcripts.reduce((sum, { frames }) => sum + frames.length, 0);
  const opening = await store.log.lastSnapshot(match, 0);
  if (!opening) {
    const viewers = transcripts.length;
    return {
      ...NO_FINDINGS,
      answered,
      shown,
      lost: answered,
      misled: viewers,
      diverged: viewers,
      unfinished: 1,
    };
  }

  const steps = await store.log.stepsAfter(match, 0);
  const history = new MatchHistory(
    opening.match,
    opening.steps.flatMap(({ events }) => events),
  );
  const cursors = transcripts.map(({ frames }) => new FrameCursor(frames));
  for (const cursor of cursors) cursor.advance(history);
  for (const { patch, events } of steps) {
    history.append(applyPatch(history.match, patch), events);
    for (const cursor of cursors) cursor.advance(history);
  }

  const ids = steps.map(({ commandId }) => commandId.slice(commandId.indexOf(':') + 1));
  const places = steps.flatMap(({ command }) =>
    command.type === 'order' ? JSON.stringify(command.place) : [],
  );
  const chat = await store.db
    .selectFrom('chat')
    .select(['number', 'text'])
    .where('match_id', '=', match)
    .orderBy('number')
    .execute();
  const texts = chat.map(({ text }) => text);
  const textAt = new Map(chat.map(({ number, text }) => [number, text]));
  const saved = new Set([...ids, ...texts]);
  const misled = transcripts.filter(
    ({ lines }, place) =>
      !cursors[place]?.isDone() || [...lines].some(({ number, text }) => textAt.get(number) !== text),
  );
  const astray = transcripts.filter(
    ({ last: { viewer, view, chronicle, chat } }) =>
      !isSameJson(
        [view, chronicle, chat.map(({ text }) => text)],
        [history.viewFor(viewer), history.eventsFor(viewer).events, viewer === 'spectator' ? [] : texts],
      ),
  );
  return {
    ...NO_FINDINGS,
    answered,
    shown,
    lost: [...accepted, ...said].filter((id) => !saved.has(id)).length,
    doubled: repeatsIn(ids) + repeatsIn(places) + repeatsIn(texts),
    misled: misled.length,
    diverged: astray.length + [...refused].filter((id) => saved.has(id)).length,
    unfinished: history.match.outcome ? 0 : 1,
  };
}
