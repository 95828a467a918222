import { refuse } from '@lairlands/core';
import { type Order, type UnitState, whyNot } from '@lairlands/core/conquest';
import { decreeOf } from '@lairlands/core/conquest/arts';
import { shownHP } from '@lairlands/core/conquest/chronicle';
import { TRAITS, unitsOf } from '@lairlands/core/conquest/units';
import { type ReactNode, useState } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { ArtsSheet } from '../arts/ArtsSheet.tsx';
import { CourtIcon } from '../court/CourtIcon.tsx';
import { giveInPlace } from '../court/giveInPlace.ts';
import { sidesFor } from '../court/reader.ts';
import { Sheet } from '../court/Sheet.tsx';
import { looksOf } from '../map/pieces/looksOf.ts';
import type { Command } from '../useCommand.ts';
import { DecreeLine } from './DecreeLine.tsx';
import styles from './DecreeSheet.module.css';
import { effectsOf } from './effectsOf.ts';

/** The weakest come first. */
function victimsOf({ state }: Command): UnitState[] {
  return unitsOf(state, state.active)
    .filter(({ id }) => !whyNot(state, { type: 'decree', unit: id }))
    .sort((a, b) => a.hp - b.hp);
}

/** Both sides' decrees, and what the reader's would do if it were given. */
export function DecreeSheet({ command, onClose }: { command: Command; onClose: () => void }): ReactNode {
  const { state, present, side: reader, mayOrder } = command;
  const [victimId, setVictimId] = useState(command.unit?.id);
  const [own, other] = sidesFor(reader);
  const icon = <CourtIcon name={state.sides[own].faction} />;
  const decree = mayOrder && !state.sides[own].decree ? decreeOf(state, own) : undefined;
  // The rival's may be in force, which the turn that is being planned has left behind.
  const lines = (
    <div className={styles.decrees}>
      <DecreeLine state={state} reader={reader} side={own} />
      <DecreeLine state={present} reader={reader} side={other} />
    </div>
  );
  if (!decree)
    return (
      <Sheet title="Decrees" icon={icon} onClose={onClose}>
        {lines}
      </Sheet>
    );
  const { title, deed } = decree;
  if (deed?.type === 'oracle')
    return (
      <ArtsSheet command={command} oracle={{ title, icon, share: deed.share }} onClose={onClose}>
        {lines}
      </ArtsSheet>
    );

  const victims = victimsOf(command);
  const victim = victims.find(({ id }) => id === victimId) ?? victims[0];
  const order: Order = { type: 'decree', ...(victim && { unit: victim.id }) };
  const reason = whyNot(state, order);
  const effects = effectsOf(state, order) ?? [];
  const hindrance =
    reason === 'wrongOffering' ? 'You have no unit to give up.' : reason && refuse(reason).message;
  return (
    <Sheet
      title={title}
      icon={icon}
      deed={{
        label: victim ? `Give up the ${TRAITS[victim.kind].title}` : 'Give the decree',
        disabled: reason !== undefined,
        onDo: () => giveInPlace(command, order),
      }}
      onClose={onClose}
    >
      {lines}
      {victim && (
        <div className={styles.victims}>
          <Choice
            legend="Give up"
            options={victims.map(({ id }) => id)}
            value={victim.id}
            onChange={setVictimId}
          >
            {(id) => state.units[id] && <Victim command={command} unit={state.units[id]} />}
          </Choice>
        </div>
      )}
      <div className={styles.effects} aria-live="polite">
        <h3 className="label">If you give it</h3>
        {effects.map((effect) => (
          <p key={effect}>{effect}</p>
        ))}
        {effects.length === 0 && (
          <p className="problem">{hindrance ?? 'It would gain you nothing this turn.'}</p>
        )}
      </div>
    </Sheet>
  );
}

function Victim({ command, unit }: { command: Command; unit: UnitState }): ReactNode {
  return (
    <>
      <Portrait kind={looksOf(command.state, unit).kind} tint={unit.side} />
      <span>
        <b>{TRAITS[unit.kind].title}</b>{' '}
        <small className="muted">
          {unit.at}, {shownHP(unit.hp)} HP
        </small>
      </span>
    </>
  );
}
