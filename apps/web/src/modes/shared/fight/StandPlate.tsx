import {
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
import { Chip } from '../dice/Chip.tsx';
import { Count, FighterPlate } from '../dice/FighterPlate.tsx';
import { FoeDetails } from '../dice/FoeDetails.tsx';
import styles from './Stand.module.css';

interface Props {
  readonly rules: FightRules;
  readonly fight: Fight;
  readonly who: Who;
  readonly fighter: FightingHero | Foe;
  /** The HP that the spend which is being weighed would leave it. */
  readonly after?: number;
}

/** The hero's plate, or a monster's with its trick. */
export function StandPlate({ rules, fight, who, fighter, after = fighter.hp }: Props): ReactNode {
  const foe = 'might' in fighter ? fighter : undefined;
  return (
    <FighterPlate
      fighter={fighter}
      after={{ hp: after }}
      className={foe && styles.hostile}
      explain={
        fight.result === 'undecided'
          ? (state, amount) =>
              state === 'guard' ? describeGuard(who, amount) : describeCondition(state, amount)
          : undefined
      }
    >
      {foe && <TrickChip rules={rules} fight={fight} foe={foe} />}
      {foe && <Count icon="might" tone="burning" amount={foe.might} text={describeMight(foe.might)} />}
    </FighterPlate>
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
