import { randomHex } from '@lairlands/client';
import type { Mode, Modes } from '@lairlands/core';
import type { Witnessed } from '@lairlands/core/replay';
import type { Answer, Sight } from '@lairlands/protocol';
import type { AnyTable } from '../match/matchStore.ts';

const PREFIX = 'lairlands-dice-';
const MATCHES_KEPT = 300;

type Note = Omit<Witnessed, 'chronicle' | 'game'> & { readonly at?: number };

/** What this browser saw of a match's dice before they were revealed. */
export function witnessed(match: string): Note {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + match) ?? '{}');
  } catch {
    return {};
  }
}

function note(match: string, change: Note): void {
  try {
    localStorage.setItem(PREFIX + match, JSON.stringify({ ...witnessed(match), ...change, at: Date.now() }));
    const matches = Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
    if (matches.length <= MATCHES_KEPT) return;
    const [oldest] = matches.sort((one, other) => (witnessed(one).at ?? 0) - (witnessed(other).at ?? 0));
    localStorage.removeItem(PREFIX + oldest);
  } catch {
    // With storage off or full, the check says that this browser has no note of the match.
  }
}

/** Keeps the first commitment that a match shows, and no later one. */
export function witnessCommitment({
  match,
  view,
}: Pick<Sight, 'match'> & { view: Pick<Sight['view'], 'seed' | 'commitment' | 'rules'> }): void {
  if (match && !view.seed && !witnessed(match).commitment)
    note(match, { commitment: view.commitment, rules: view.rules });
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
