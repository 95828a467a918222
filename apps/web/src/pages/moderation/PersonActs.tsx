import type { Person, Suspect } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { ActButton } from '../../ui/civil/ActButton.tsx';

/** All that can be done to a person. */
export function PersonActs({
  person,
  whom,
  reason,
}: {
  person: Person;
  whom: Suspect;
  reason?: string;
}): ReactNode {
  if (person.moderator) return <small className="muted">Only the operator can act on a moderator.</small>;
  const types = [
    'rename',
    person.silenced ? 'unsilence' : 'silence',
    person.banned ? 'unban' : 'ban',
  ] as const;
  return types.map((type) => (
    <ActButton
      key={type}
      draft={{ type, whom }}
      quote={person.name}
      reason={type.startsWith('un') ? '' : reason}
    />
  ));
}
