import { capitalised } from '@lairlands/core';
import {
  CONDITIONS,
  describeCondition,
  describeGuard,
  describeMight,
  FACES,
  type Fight,
  type FightingHero,
  type FightRules,
  type Foe,
  isInPhase,
  type Who,
} from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../../art/Icon.tsx';
import { LifeBar } from '../battle/LifeBar.tsx';
import type { Tone } from './actionLooks.ts';
import { Chip } from './Chip.tsx';
import styles from './FighterPlate.module.css';
import { FoeDetails } from './FoeDetails.tsx';

interface Props {
  readonly rules: FightRules;
  readonly fight: Fight;
  readonly who: Who;
  readonly fighter: FightingHero | Foe;
  /** The HP that the spend which is being weighed would leave it. */
  readonly after?: number;
}

/** Under a fighter: its health, its name, its trick and all that it is under. */
export function FighterPlate({ rules, fight, who, fighter, after = fighter.hp }: Props): ReactNode {
  const { name, hp, maxHP, guard } = fighter;
  const foe = 'might' in fighter ? fighter : undefined;
  return (
    <div className={styles.plate} data-foe={foe && ''}>
      <LifeBar hp={hp} maxHP={maxHP} after={after}>
        {after === hp ? `${hp} / ${maxHP}` : `${hp} → ${after}`}
        <span className="unseen"> HP</span>
      </LifeBar>
      <bdi className="display" translate="no" title={name}>
        {name}
      </bdi>
      {fight.result === 'undecided' && (
        <div className={styles.chips}>
          {foe && <TrickChip rules={rules} fight={fight} foe={foe} />}
          <Count icon="guard" tone="guard" amount={guard} text={describeGuard(who, guard)} />
          {foe && <Count icon="might" tone="burning" amount={foe.might} text={describeMight(foe.might)} />}
          {CONDITIONS.map((condition) => (
            <Count
              key={condition}
              icon={condition}
              tone={condition}
              amount={fighter[condition]}
              text={describeCondition(condition, fighter[condition])}
            />
          ))}
        </div>
      )}
    </div>
  );
}

function Count(props: { icon: IconName; tone: Tone; amount: number; text: string }): ReactNode {
  const { icon, tone, amount, text } = props;
  const name = capitalised(icon);
  if (amount === 0) return null;
  return (
    <Chip tone={tone} aria-label={`${name} ${amount}`} heading={name} explanation={<p>{text}</p>}>
      <Icon name={icon} />
      <span className={styles.word}>{name} </span>
      {amount}
    </Chip>
  );
}

function TrickChip({ rules, fight, foe }: Pick<Props, 'rules' | 'fight'> & { foe: Foe }): ReactNode {
  const { title, trick } = rules.foes[foe.kind];
  return (
    <Chip
      tone="dice"
      heading={`${foe.name} the ${title}`}
      explanation={<FoeDetails rules={rules} kind={foe.kind} met={{ fight, foe }} />}
    >
      <span>{trick.title}</span>{' '}
      {trick.type === 'phases' && (
        <b className={styles.faces}>
          {FACES.filter((face) => isInPhase(face, fight.round)).join('·')} in full
        </b>
      )}
    </Chip>
  );
}
