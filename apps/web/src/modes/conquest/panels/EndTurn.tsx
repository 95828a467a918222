import { clsx } from 'clsx';
import { type ReactNode, useEffect, useState } from 'react';
import { schedule } from '../../../browser/timers.ts';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { ARMING_MS } from '../../../ui/useArming.ts';
import { countOrders } from '../plan/countOrders.ts';
import { dueUnits, followUpOf, reminderOf } from '../reminders.ts';
import type { Command } from '../useCommand.ts';
import styles from './TurnControls.module.css';

interface Warning {
  readonly turn?: number;
  readonly words?: string;
  readonly heard: ReadonlySet<string>;
}

/** The main button. It gives a plan that waits, lets duties arrive while there is time to follow up, and ends the turn. */
export function EndTurn({ command, turn }: { command: Command; turn: number | undefined }): ReactNode {
  const { state, idle, myTurn, turnPlan } = command;
  const [warning, setWarning] = useState<Warning>({ heard: new Set() });
  // A double press must not both give orders and end the turn.
  const [paused, setPaused] = useState(false);
  useEffect(() => (paused ? schedule(() => setPaused(false), ARMING_MS) : undefined), [paused]);
  const className = clsx('button main', styles.endTurn);
  const ready = turnPlan.verdicts.filter(({ held }) => !held).length;

  if (myTurn && (ready > 0 || turnPlan.giving)) {
    const { length } = turnPlan.verdicts;
    const give = (): void => {
      setPaused(true);
      command.givePlan();
    };
    return (
      <KeyButton hotkey="P" className={className} aria-disabled={turnPlan.giving} onClick={give}>
        <span aria-live="polite">
          Give plan
          <small>
            {' '}
            {ready < length && `${ready} of `}
            {countOrders(length)}
          </small>
        </span>
      </KeyButton>
    );
  }

  const warned = myTurn && warning.turn === turn;
  const endTurn = (): void => {
    if (paused) return;
    const followUp = followUpOf(state);
    const reminder = warned ? undefined : reminderOf(state, idle, warning.heard);
    if (followUp) {
      command.give({ type: 'proceed' });
      command.select({ unit: followUp.id });
      setPaused(true);
    } else if (reminder) {
      const heard = new Set([...warning.heard, ...reminder.about]);
      setWarning({ turn, words: reminder.words, heard });
    } else command.give({ type: 'endTurn' });
  };
  const due = myTurn ? dueUnits(state).length : 0;
  const words = warned ? warning.words : undefined;
  return (
    <KeyButton
      hotkey="E"
      data-control="endTurn"
      className={className}
      disabled={!myTurn}
      aria-disabled={paused || undefined}
      onClick={endTurn}
    >
      <span aria-live="polite">
        End turn{words && '?'}
        {words ? <small> {words}</small> : due > 0 && <small> {due} on duty will go on</small>}
        {!myTurn && <small> It is their turn</small>}
      </span>
    </KeyButton>
  );
}
