import { heroProfile } from '@lairlands/core/battle';
import { type Order, rulesOf, type UnitState, whyNot } from '@lairlands/core/conquest';
import { citiesOf, tileYield } from '@lairlands/core/conquest/economy';
import { Atlas, IMPROVEMENTS, improvementAt, isLand, stepsBetween } from '@lairlands/core/conquest/map';
import { describeMapSkill, skillOf } from '@lairlands/core/conquest/orders';
import { ARCHER, isMilitary, statsOf, TRAITS } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon, iconOr } from '../../../art/Icon.tsx';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { plansFor } from '../foresight.ts';
import { dueUnits } from '../reminders.ts';
import type { Command } from '../useCommand.ts';
import { dutyOf } from '../useDuties.ts';
import styles from './Inspector.module.css';
import { OrderButton } from './OrderButton.tsx';

interface Props {
  readonly command: Command;
  readonly unit: UnitState;
}

export function UnitOrders({ command, unit }: Props): ReactNode {
  const { moves, plans, duties } = command;
  const duty = dutyOf(duties, unit);
  // On duty its buttons need the room, so an action that it cannot take is left out.
  const mayAct = duty && !whyNot(command.state, { type: 'act', unit: unit.id, at: unit.at });
  const due = duty && command.myTurn ? dueUnits(command.state) : [];
  // A click on enemy civilians attacks them, so stepping among them needs a button.
  const shared = moves.filter((at) => plans.has(at));
  return (
    <>
      {(duty ? mayAct : unit.orders !== 'done' || !isMilitary(unit)) && (
        <OwnAction command={command} unit={unit} />
      )}
      {unit.orders !== 'done' && <Sideline command={command} unit={unit} />}
      {unit.orders !== 'done' && unit.kind === 'hero' && <SkillButton command={command} unit={unit} />}
      {(duty || TRAITS[unit.kind].action === 'improve') && (
        <KeyButton
          hotkey="W"
          className={clsx('button', styles.order)}
          onClick={() => command.assign(unit, duty ? undefined : { type: 'work' })}
        >
          <Icon name={duty?.type === 'march' ? 'flee' : 'spade'} />
          <span>
            {duty ? `Stop ${duty.type === 'march' ? 'the march' : 'working'}` : 'Work by itself'}{' '}
            <small>
              {duty?.type === 'march' ? `It is bound for ${duty.to}` : 'Improves your land, turn after turn'}
            </small>
          </span>
        </KeyButton>
      )}
      {due.includes(unit) && (
        <KeyButton
          hotkey="O"
          className={clsx('button', styles.order)}
          onClick={() => {
            command.give({ type: 'proceed' });
            command.select({ unit: unit.id });
          }}
        >
          <Icon name="next" />
          <span>
            Go on now{' '}
            <small>
              {due.length > 1 ? `With all ${due.length} on duty` : 'Or it will as you end the turn'}
            </small>
          </span>
        </KeyButton>
      )}
      {shared.map((at) => (
        <button
          key={at}
          type="button"
          className={clsx('button', styles.order)}
          onClick={() => command.give({ type: 'move', unit: unit.id, at })}
        >
          Move onto {at} without attacking
        </button>
      ))}
    </>
  );
}

/** What the unit does on its own tile. */
function OwnAction({ command, unit }: Props): ReactNode {
  const { state, plans } = command;
  const button = { command, order: { type: 'act', unit: unit.id, at: unit.at }, hotkey: 'A' } as const;
  if (TRAITS[unit.kind].action === 'found') {
    const { gold, glory } = rulesOf(state);
    return (
      <OrderButton
        {...button}
        icon="flag"
        label="Found a city"
        hint={`+${gold.city} gold${glory.city > 0 ? ` and +${glory.city} glory` : ''} a turn`}
      />
    );
  }
  if (TRAITS[unit.kind].action === 'improve') return <BuildButton {...button} unit={unit} />;
  if (unit.arrows === 0)
    return <OrderButton {...button} icon="quiver" label="Reload" hint={`Back to ${ARCHER.arrows} arrows`} />;
  const here = plans.get(unit.at);
  return (
    here?.action.type === 'act' && (
      <OrderButton {...button} icon="attack" label="Attack here" hint="An enemy shares this tile" />
    )
  );
}

/** What a soldier can do besides fight. */
function Sideline({ command, unit }: Props): ReactNode {
  const { sideline } = TRAITS[unit.kind];
  const button = { command, order: { type: 'toil', unit: unit.id, at: unit.at }, hotkey: 'B' } as const;
  if (sideline === 'improve') return <BuildButton {...button} unit={unit} />;
  if (!sideline) return null;
  const hint = `Burns this ${improvementAt(command.state, unit.at)}, for ${statsOf(command.state, unit).pillage} gold`;
  return <OrderButton {...button} icon="burning" label="Pillage" hint={hint} />;
}

function BuildButton({ unit, ...button }: Props & { order: Order; hotkey: string }): ReactNode {
  const { state } = button.command;
  const terrain = Atlas.of(state).terrainAt(unit.at);
  const byCity = citiesOf(state, unit.side).some((city) => stepsBetween(city, unit.at) <= 1);
  const hint = byCity
    ? `+${tileYield(state, unit.at)} gold a turn`
    : 'No gold here: no city of yours is next to it';
  return (
    isLand(terrain) && (
      <OrderButton {...button} icon="spade" label={`Build a ${IMPROVEMENTS[terrain]}`} hint={hint} />
    )
  );
}

function SkillButton({ command, unit }: Props): ReactNode {
  const { state, aimingSkill } = command;
  const { hero, skillReady } = state.sides[unit.side];
  const skill = skillOf(state, unit.side);
  const cost = skill.type === 'strike' ? (skill.cost ?? 0) : 0;
  const usable = plansFor(state, unit, true).size > 0;
  const excuse =
    skillReady > state.round
      ? `Ready in round ${skillReady}`
      : cost >= unit.hp
        ? `It needs over ${cost} HP`
        : 'Nobody to use it on is within reach';
  return (
    <KeyButton
      hotkey="S"
      className={clsx('button', styles.order)}
      aria-pressed={aimingSkill}
      disabled={!usable}
      onClick={() => command.select({ unit: unit.id, aimingSkill: !aimingSkill })}
    >
      <Icon name={iconOr(`${hero.kind}Skill`, 'swords')} />
      <span>
        {heroProfile(hero.kind).skill.name}{' '}
        <small>
          {describeMapSkill(skill)}.{!usable && ` ${excuse}.`}
        </small>
      </span>
    </KeyButton>
  );
}
