import { clsx } from 'clsx';
import { type ReactNode, useId, useRef, useState } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { focusTile } from '../map/TileGrid.tsx';
import type { Command } from '../useCommand.ts';
import { countOrders } from './countOrders.ts';
import styles from './PlanCard.module.css';
import type { Step, Verdict } from './steps.ts';

/** Where the list has room beside the map. */
const WIDE = '(width >= 62em) and (height >= 30em)';

/** The plan's steps, and once it is given, those that were held back. */
export function PlanCard({ command }: { command: Command }): ReactNode {
  const { verdicts, report, giving } = command.turnPlan;
  const last = verdicts.at(-1);
  const told = report
    ? [
        `Gave ${countOrders(report.given)}.`,
        ...report.held.map(({ step, held }) => `Held back: ${step.words}. ${held}`),
      ]
    : [!command.myTurn && last && `Last planned: ${last.step.words}.`];
  return (
    <>
      <p className="unseen" aria-live="polite">
        {told.filter(Boolean).join(' ')}
      </p>
      {verdicts.length > 0 ? <Steps command={command} /> : !giving && <HeldBack command={command} />}
    </>
  );
}

function Steps({ command }: { command: Command }): ReactNode {
  const { verdicts, planner, giving, ahead } = command.turnPlan;
  const [open, setOpen] = useState(() => matchMedia(WIDE).matches);
  const list = useId();
  const toggle = useRef<HTMLButtonElement>(null);
  const held = verdicts.filter((verdict) => verdict.held).length;
  const gold = ahead?.after.sides[ahead.after.active].gold;
  const drop = (index: number): void => {
    toggle.current?.focus();
    planner.drop(index);
  };
  return (
    <section className={clsx('panel glass', styles.plan)} aria-label="Your plan">
      <header>
        <button
          ref={toggle}
          type="button"
          className={styles.toggle}
          aria-expanded={open}
          aria-controls={list}
          onClick={() => setOpen(!open)}
        >
          <span>
            <b className="display">Plan</b> {countOrders(verdicts.length)}
            {held > 0 ? (
              <small className={styles.why}> {held} held back</small>
            ) : (
              gold !== undefined && <small className={styles.gold}> {gold} gold left</small>
            )}
          </span>
        </button>
        <button type="button" className="link" disabled={giving} onClick={() => planner.discard()}>
          Discard
        </button>
      </header>
      <ol id={list} hidden={!open}>
        {verdicts.map((verdict, index) => (
          <li key={index}>
            <Line command={command} verdict={verdict} mark={index + 1} />
            <button
              type="button"
              className={styles.cross}
              aria-label={`Drop: ${verdict.step.words}`}
              disabled={giving}
              onClick={() => drop(index)}
            >
              ×
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function HeldBack({ command }: { command: Command }): ReactNode {
  const { report, planner } = command.turnPlan;
  // A line goes once its unit has had another order.
  const open = report?.held.filter(
    ({ step: { actor }, orders }) => !actor || command.state.units[actor.id]?.orders === orders,
  );
  if (!report || !open?.length) return null;
  return (
    <section className={clsx('panel glass', styles.plan)} aria-label="Held back">
      <header>
        <p className={styles.tally}>
          <b className="display">Held back</b> {report.held.length} of{' '}
          {countOrders(report.given + report.held.length)}
        </p>
        <button type="button" className={styles.cross} aria-label="Dismiss" onClick={() => planner.discard()}>
          ×
        </button>
      </header>
      <ol>
        {open.map((verdict, index) => (
          <li key={index}>
            <Line command={command} verdict={verdict} mark={<Icon name="threats" />} />
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A press selects the step's unit or city. */
function Line({
  command,
  verdict,
  mark,
}: {
  command: Command;
  verdict: Verdict;
  mark: ReactNode;
}): ReactNode {
  const { step, held } = verdict;
  const note = held ?? (verdict.followsTo && `Follows it to ${verdict.followsTo}.`);
  const select = (): void => {
    const at = placeOf(command, step);
    command.select({ unit: step.actor?.id, at });
    if (at) focusTile(at);
  };
  return (
    <button type="button" className={clsx(styles.line, held && styles.held)} onClick={select}>
      <b className={styles.mark}>{mark}</b>
      <span>
        {step.words} {note && <small className={held ? styles.why : 'muted'}>{note}</small>}
      </span>
    </button>
  );
}

function placeOf({ state }: Command, { actor, orders: [first] }: Step): string | undefined {
  if (actor) return (state.units[actor.id] ?? actor).at;
  return first?.type === 'recruit' ? first.at : undefined;
}
