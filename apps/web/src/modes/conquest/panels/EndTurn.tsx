import { clsx } from 'clsx';
import { type ReactNode, useEffect, useState } from 'react';
import { schedule } from '../../../browser/timers.ts';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { ARMING_MS } from '../../../ui/useArming.ts';
import { countOrders } from '../plan/countOrders.ts';
import { dueUnits, followUpOf, reminderOf } from '../reminders.ts';
import type { Command } from '../useCommand.ts';
import styles from './TurnControls.module.css';

/** The main button. It gives a plan that waits, lets duties arrive while there is time to follow up, and ends the turn. */
export function EndTurn({ command, turn }: { command: Command; turn: number | undefined }): ReactNode {
  const { state, present, side, idle, myTurn, turnPlan } = command;
  const [warnedIn, setWarnedIn] = useState<number>();
  const [proceededIn, setProceededIn] = useState<number>();
  const [heard, setHeard] = useState<ReadonlySet<string>>(new Set());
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
      <KeyButton
        hotkey="P"
        className={clsx(className, styles.givePlan)}
        aria-disabled={turnPlan.giving}
        onClick={give}
      >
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

  const warned = myTurn && warnedIn === turn;
  const endTurn = (): void => {
    if (paused) return;
    const followUp = proceededIn === turn ? undefined : followUpOf(state);
    const reminder = reminderOf(state, idle, heard);
    if (followUp) {
      setProceededIn(turn);
      setPaused(true);
      command.give({ type: 'proceed' });
      command.select({ unit: followUp.id });
    } else if (reminder && !warned) setWarnedIn(turn);
    else {
      if (reminder) setHeard(new Set([...heard, ...reminder.about]));
      command.give({ type: 'endTurn' });
    }
  };
  const due = myTurn ? dueUnits(state).length : 0;
  const words = warned && reminderOf(state, idle, heard)?.words;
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
        {present.active !== side && <small> It is their turn</small>}
      </span>
    </KeyButton>
  );
}
