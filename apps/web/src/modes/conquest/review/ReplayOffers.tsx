import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../../../match/session/useSession.ts';
import styles from './PlayOn.module.css';
import { PlayOnButton } from './PlayOnButton.tsx';
import { ReviewButton } from './ReviewButton.tsx';
import { useReview } from './useReview.ts';

/** In the replay of a finished match: its review, and a match from the turn on screen. */
export function ReplayOffers(): ReactNode {
  const { player, loader } = useSession();
  const at = useStore(player.store, (position) => position.at);
  const turn = useStore(loader.store, ({ replay }) => replay?.moments[at ?? -1]?.turn);
  const { available } = useReview();
  if (!available || turn === undefined) return null;
  return (
    <div className={clsx('row', styles.offers)}>
      <ReviewButton />
      <PlayOnButton turn={turn} brief />
    </div>
  );
}
