import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { usePreferences } from '../../../settings/preferences.ts';

export function LessonOffer(): ReactNode {
  const knowsDuel = usePreferences((preferences) => preferences.knowsDuel);
  return (
    !knowsDuel && (
      <Link href="/learn/duel" replace className="button">
        New? Learn it first
      </Link>
    )
  );
}
