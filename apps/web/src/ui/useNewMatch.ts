import type { Viewer } from '@lairlands/core';
import { useState } from 'react';
import { useLocation } from 'wouter';
import type { Reply } from '../api/reply.ts';
import { matchPath } from '../browser/addresses.ts';
import { notify } from './notify.ts';

type Creation = Promise<Reply<{ match: string }>>;

/** Goes to a match once it has been created, or tells why it was not. With `replace`, Back skips the present page. */
export function useNewMatch({ replace = false }: { replace?: boolean } = {}): {
  creating: boolean;
  goTo: (creation: Creation, as?: Viewer) => Promise<void>;
} {
  const [creating, setCreating] = useState(false);
  const [, navigate] = useLocation();
  const goTo = async (creation: Creation, as: Viewer = 0): Promise<void> => {
    setCreating(true);
    const from = location.href;
    const answer = await creation;
    setCreating(false);
    if (location.href !== from) return;
    if (answer.ok) navigate(matchPath(answer.match, as), { replace });
    else notify(answer.message);
  };
  return { creating, goTo };
}
