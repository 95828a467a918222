import type { Mode } from '@lairlands/core';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../ui/Confirm.tsx';
import type { Seated } from './ModeUi.ts';

export function CancelMatch<M extends Mode>({
  table,
  send,
  viewerState,
  challenge,
}: Seated<M> & { challenge?: boolean }): ReactNode {
  if (viewerState.view.tournament) return null;
  return (
    <ConfirmButton
      label={challenge ? 'Withdraw the challenge' : 'Cancel the match'}
      question={challenge ? 'Withdraw this challenge?' : 'Cancel this match?'}
      className="button"
      onConfirm={() => send(() => table.send({ type: 'cancel' }))}
    />
  );
}
