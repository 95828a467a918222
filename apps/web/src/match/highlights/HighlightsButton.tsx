import type { ReactNode } from 'react';
import { useHighlights } from './useHighlights.ts';

/** For a finished match. The highlights end on its result, which then has no need of it. */
export function HighlightsButton(): ReactNode {
  const [isOpen, setOpen] = useHighlights();
  return (
    !isOpen && (
      <button type="button" className="button" onClick={() => setOpen(true)}>
        Highlights
      </button>
    )
  );
}
