import { shownHP, unitTitle } from '@lairlands/core/conquest/chronicle';
import { mayMove, unitsAt } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { iconOf } from '../map/Token.tsx';
import type { Command } from '../useCommand.ts';
import styles from './Inspector.module.css';
import { RecruitMenu } from './RecruitMenu.tsx';
import { TileCard } from './TileCard.tsx';
import { UnitCard } from './UnitCard.tsx';
import { UnitOrders } from './UnitOrders.tsx';

/** All about the selected tile and unit. */
export function Inspector({ command }: { command: Command }): ReactNode {
  const { state, at, unit, side, myTurn, commanding, visit } = command;
  if (!at) return <Advice command={command} />;
  const recruits = myTurn && state.cities[at]?.owner === side;
  const stack = unitsAt(state, at);
  return (
    <>
      {recruits && !(unit && commanding && unit.orders !== 'done') && (
        <div className={styles.dock} data-dock>
          <RecruitMenu command={command} at={at} />
        </div>
      )}
      {unit && <UnitCard state={state} unit={unit} />}
      {unit && commanding && <UnitOrders command={command} unit={unit} />}
      {recruits && unit && commanding && unit.orders !== 'done' && <RecruitMenu command={command} at={at} />}
      {visit?.far && !state.cities[at] && (
        <KeyButton hotkey="M" className="button" onClick={visit.go}>
          March {unitTitle(state, visit.unit)} here
        </KeyButton>
      )}
      {stack.length > (unit ? 1 : 0) && (
        <div className={styles.tileStack}>
          {stack.map((each) => (
            <button
              key={each.id}
              type="button"
              className={clsx('button', each.side)}
              aria-pressed={each === unit}
              onClick={() => command.select({ at, unit: each.id })}
            >
              <Icon name={iconOf(state, each)} />
              <span>
                {unitTitle(state, each)}{' '}
                <small>
                  {shownHP(each.hp)} HP{!mayMove(each) && `, ${each.orders}`}
                </small>
              </span>
            </button>
          ))}
        </div>
      )}
      <TileCard state={state} at={at} reader={side} />
    </>
  );
}

function Advice({ command: { state, side, myTurn } }: { command: Command }): ReactNode {
  return (
    <section className={clsx('panel stack', styles.advice)}>
      <h2 className="label">{side ? 'How to win' : 'You are watching'}</h2>
      <p>
        The first to end a round ahead with <b>{state.gloryGoal} glory</b> wins, as does whoever takes the
        enemy <b>capital</b>.
      </p>
      <p className="muted">
        New cities earn glory each turn. So do shrines, which a hero wins by slaying a lair’s monster.
      </p>
      <p className="muted">
        {myTurn
          ? 'Select a unit to give it orders, or a city to recruit.'
          : 'Select any unit or tile to inspect it.'}
      </p>
    </section>
  );
}
