import { randomHex } from '@lairlands/client';
import type { Mode, Modes } from '@lairlands/core';
import { endingOf, type Witnessed } from '@lairlands/core/replay';
import type { Answer, Sight } from '@lairlands/protocol';
import * as z from 'zod/mini';
import { type Stored, stored, storedUnder } from '../../browser/storage.ts';
import type { AnyTable } from './Playback.ts';

const PREFIX = 'lairlands-dice-';
const MATCHES_KEPT = 300;

type Note = Omit<Witnessed, 'chronicle' | 'game' | 'copy'> & { readonly at?: number };

const noteSchema = z.partial(
  z.object({
    commitment: z.string(),
    rules: z.number(),
    nonces: z.record(z.string(), z.optional(z.string())),
    ending: z.string(),
    at: z.number(),
  }),
);

function noteOf(match: string): Stored<Note> {
  return stored<Note>('localStorage', PREFIX + match, noteSchema);
}

/** What this browser saw of a match for itself. */
export function witnessed(match: string): Note {
  return noteOf(match).read() ?? {};
}

function note(match: string, change: Note): void {
  noteOf(match).write({ ...witnessed(match), ...change, at: Date.now() });
  const matches = storedUnder('localStorage', PREFIX);
  if (matches.length <= MATCHES_KEPT) return;
  const [oldest] = matches.sort((one, other) => (witnessed(one).at ?? 0) - (witnessed(other).at ?? 0));
  if (oldest) noteOf(oldest).remove();
}

/** Keeps the first commitment that a match shows, and no later one. */
export function witnessCommitment({
  match,
  view,
}: Pick<Sight, 'match'> & { view: Pick<Sight['view'], 'seed' | 'commitment' | 'rules'> }): void {
  if (match && !view.seed && !witnessed(match).commitment)
    note(match, { commitment: view.commitment, rules: view.rules });
}

/** Keeps the first end that the server shows of a match whose commitment was noted. */
export function witnessEnding({ match, view }: Sight): void {
  const { commitment, ending } = witnessed(match);
  if (view.outcome && commitment && !ending) note(match, { ending: endingOf(view) });
}

/** Picks with a nonce that is chosen after the commitment was noted, and only once, so that a refusal wins the server no other. */
export async function pickWitnessed<M extends Mode>(
  table: AnyTable<M>,
  pick: Modes[M]['pick'],
): Promise<Answer> {
  const { match, viewer } = table.sight;
  witnessCommitment(table.sight);
  const { nonces = {} } = witnessed(match);
  const nonce = nonces[Number(viewer)] ?? randomHex(16);
  note(match, { nonces: { ...nonces, [viewer]: nonce } });
  const answer = await table.pick(pick, nonce);
  // The guest's other device was first, or the match was called off.
  if (!answer.ok && (answer.code === 'alreadyPicked' || answer.code === 'matchOver')) note(match, { nonces });
  return answer;
}
