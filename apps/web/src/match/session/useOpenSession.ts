import { useEffect, useState } from 'react';
import type { Reply } from '../../api/reply.ts';
import type { MatchSession } from './MatchSession.ts';

export type SessionReply = Reply<{ session: MatchSession }>;

/** Holds a session for as long as the caller is mounted with the same `open`. Undefined while it opens. */
export function useOpenSession(open: () => SessionReply | Promise<SessionReply>): SessionReply | undefined {
  const [last, setLast] = useState<{ open: typeof open; reply: SessionReply }>();
  useEffect(() => {
    let wanted = true;
    const opening = Promise.resolve(open());
    void opening.then((reply) => wanted && setLast({ open, reply }));
    return () => {
      wanted = false;
      void opening.then((reply) => reply.ok && reply.session.dispose());
    };
  }, [open]);
  return last?.open === open ? last.reply : undefined;
}
