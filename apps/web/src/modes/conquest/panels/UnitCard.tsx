import { capitalised } from '@lairlands/core';
import { heroProfile } from '@lairlands/core/battle';
import type { UnitState } from '@lairlands/core/conquest';
import { describePerk, describeUnit, giftOf, strideOf } from '@lairlands/core/conquest/arts';
import { shownHP, unitTitle } from '@lairlands/core/conquest/chronicle';
import { fullHP, isMilitary, statsOf, WORKER } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import { ConfirmButton } from '../../../ui/Confirm.tsx';
import { looksOf } from '../map/pieces/looksOf.ts';
import type { Command } from '../useCommand.ts';
import cardStyles from './Cards.module.css';
import styles from './Inspector.module.css';
import { Vitals } from './Vitals.tsx';

export function UnitCard({ command, unit }: { command: Command; unit: UnitState }): ReactNode {
  const { state, commanding } = command;
  const { attack, range, moves, armor } = statsOf(state, unit);
  const stride = strideOf(state, unit);
  const { hero, skillReady, level, gifts = [] } = state.sides[unit.side];
  const known = state.seenBy === undefined || state.seenBy === unit.side;
  const readiness = !known
    ? 'may be ready'
    : skillReady > state.round
      ? `is ready in round ${skillReady}`
      : 'is ready';
  const facts = [
    ...(isMilitary(unit) ? [`Attack ${attack}`, `Range ${range}`, `Armor ${armor}`] : []),
    `Moves ${stride}${stride > moves ? ` (+${stride - moves})` : ''}`,
    unit.kind === 'hero' && level && `Level ${level}`,
    unit.arrows !== undefined && `${unit.arrows} ${unit.arrows === 1 ? 'arrow' : 'arrows'}`,
    unit.jobs !== undefined && `Jobs left: ${WORKER.jobs - unit.jobs}`,
  ];
  const trait = unit.kind !== 'hero' && describeUnit(state, unit.kind);
  const title = unitTitle(state, unit);
  return (
    <section className={clsx(styles.subject, unit.side)} aria-label="Selected unit">
      <Portrait kind={looksOf(state, unit).kind} tint={unit.side} />
      <div>
        <Vitals name={title} hp={shownHP(unit.hp)} full={fullHP(state, unit)} />
        <small className="muted">{facts.filter(Boolean).join(' · ')}</small>
        {trait && <small>{trait}</small>}
        {unit.kind === 'hero' &&
          gifts
            .map((technique) => giftOf(state, hero.kind, technique))
            .map(({ title, perk }) => (
              <small key={title}>
                <b className={cardStyles.giftTitle}>{title}.</b>{' '}
                {describePerk(perk, unit.side === command.side ? 'your' : 'their')}
              </small>
            ))}
        {unit.kind === 'hero' && !(commanding && unit.orders !== 'done') && (
          <small className="muted">
            A {capitalised(hero.kind)} hero. {heroProfile(hero.kind).skill.name} {readiness}.
          </small>
        )}
      </div>
      {commanding && unit.kind !== 'hero' && (
        <ConfirmButton
          label="Disband"
          question={`Disband this ${title}?`}
          className={clsx('link', styles.disband)}
          onConfirm={() => command.give({ type: 'disband', unit: unit.id })}
        />
      )}
    </section>
  );
}
