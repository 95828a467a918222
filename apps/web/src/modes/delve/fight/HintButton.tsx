import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '../../../ui/Confirm.tsx';
import { BarButton } from '../../shared/fight/RoundBar.tsx';
import { useDelveOrders } from '../session/useDelveOrders.ts';
import type { Advice } from './useAdvice.ts';

/** The first hint of a run marks it, so that one is asked about. */
export function HintButton({ hinted, advice }: { hinted: boolean; advice: Advice }): ReactNode {
  const { give } = useDelveOrders();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <BarButton
        hotkey="T"
        icon="hint"
        label="Hint"
        aria-pressed={advice.asked}
        onClick={hinted ? advice.toggle : () => setAsking(true)}
      />
      {asking && (
        <ConfirmDialog
          label="Take the hint"
          question="A hint marks this run as hinted, and keeps it off the daily board. Take one?"
          onConfirm={() => void give({ type: 'hint' }).then((accepted) => accepted && advice.toggle())}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
