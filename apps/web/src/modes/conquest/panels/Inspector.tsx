import { rulesOf } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { describeVictory } from '../describeVictory.ts';
import { RecruitMenu } from '../recruit/RecruitMenu.tsx';
import type { Command } from '../useCommand.ts';
import styles from './Inspector.module.css';
import { MoveHere } from './MoveHere.tsx';
import { StackButtons } from './StackButtons.tsx';
import { GroundLine, TileCard } from './TileCard.tsx';
import { UnitAdvice } from './UnitAdvice.tsx';
import { UnitCard } from './UnitCard.tsx';
import { UnitOrders } from './UnitOrders.tsx';

/** What is selected, and what it can do. */
export function Inspector({ command }: { command: Command }): ReactNode {
  const { state, at, unit, side, mayOrder, commanding } = command;
  if (!at) return <Advice command={command} />;
  return (
    <div className={clsx(styles.inspector, 'panel glass')}>
      {unit ? <UnitCard command={command} unit={unit} /> : <TileCard state={state} at={at} reader={side} />}
      <div className={styles.orders}>
        <MoveHere command={command} />
        {unit && commanding && <UnitOrders command={command} unit={unit} />}
        <StackButtons command={command} at={at} />
      </div>
      {mayOrder && state.cities[at]?.owner === side && <RecruitMenu command={command} at={at} />}
      {unit && (
        <p className={clsx(styles.footnote, styles.aside)}>
          {commanding && <UnitAdvice command={command} unit={unit} />}{' '}
          {(!commanding || unit.orders === 'done') && <GroundLine state={state} at={at} reader={side} />}
        </p>
      )}
    </div>
  );
}

function Advice({ command: { present: state, side, myTurn, mayOrder } }: { command: Command }): ReactNode {
  if (state.outcome) return null;
  return (
    <section className={clsx('panel glass', styles.advice)}>
      <h2>
        {myTurn
          ? 'Select a unit, or a city to recruit'
          : mayOrder
            ? 'Select a unit or a city to plan ahead'
            : side
              ? 'Select anything to inspect it'
              : 'You are watching'}
      </h2>
      <p className={clsx('muted', styles.aside)}>
        Win with {describeVictory(rulesOf(state), state)}.{' '}
        {rulesOf(state).ages ? 'Trials, kills and monsters' : 'New cities'} earn glory, and so do shrines,
        which a hero wins from a lair’s monster.
      </p>
    </section>
  );
}
