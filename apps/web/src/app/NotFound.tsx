import type { ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import { DeadEnd } from '../ui/DeadEnd.tsx';

/** An address that was copied from a sentence is tried again without the sentence's punctuation. */
export function NotFound(): ReactNode {
  const [path] = useLocation();
  const bare = path.replace(/(?<=.)\p{P}+$/u, '');
  if (bare !== path) return <Redirect to={bare} replace />;
  return <DeadEnd title="Nothing here">This address leads nowhere.</DeadEnd>;
}
