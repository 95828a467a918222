import type { ReportReason, Sanction } from '@lairlands/protocol';
import { TIME_FORMAT } from '../dates.ts';

/** Each has a monster that is known for it. */
export const REASONS: Readonly<Record<ReportReason, { label: string; monster: string }>> = {
  abuse: { label: 'Abuse or threats', monster: 'ogre' },
  name: { label: 'A rude name', monster: 'gremlin' },
  spam: { label: 'Spam', monster: 'imp' },
  cheating: { label: 'Cheating', monster: 'mimic' },
  other: { label: 'Something else', monster: 'wraith' },
};

export function termOf({ until }: Pick<Sanction, 'until'>): string {
  return until === undefined ? 'for good' : `until ${TIME_FORMAT.format(until)}`;
}

/** A greeting is kept for as long as the page is open, and a sanction may run out before that. */
export function inForce(sanction: Sanction | undefined): Sanction | undefined {
  return (sanction?.until ?? Infinity) > Date.now() ? sanction : undefined;
}
