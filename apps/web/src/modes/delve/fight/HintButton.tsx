import { type ReactNode, useState } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { ConfirmDialog } from '../../../ui/Confirm.tsx';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { useDelveOrders } from '../session/useDelveOrders.ts';
import styles from './RoundBar.module.css';
import type { Advice } from './useAdvice.ts';

/** The first hint of a run marks it, so that one is asked about. */
export function HintButton({ hinted, advice }: { hinted: boolean; advice: Advice }): ReactNode {
  const { give } = useDelveOrders();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <KeyButton
        hotkey="T"
        className={styles.hint}
        aria-label="Hint"
        aria-pressed={advice.asked}
        onClick={hinted ? advice.toggle : () => setAsking(true)}
      >
        <Icon name="hint" /> <span className={styles.word}>Hint</span>
      </KeyButton>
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
