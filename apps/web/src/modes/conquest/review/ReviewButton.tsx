import { type ReactNode, useState } from 'react';
import { ReviewDialog } from './ReviewDialog.tsx';
import { useReview } from './useReview.ts';

export function ReviewButton(): ReactNode {
  const [open, setOpen] = useState(false);
  const { available } = useReview();
  if (!available) return null;
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        Review
      </button>
      {open && <ReviewDialog onClose={() => setOpen(false)} />}
    </>
  );
}
