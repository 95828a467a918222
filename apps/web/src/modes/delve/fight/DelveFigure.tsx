import type { Fight, FightingHero, FightRules, Foe, Who } from '@lairlands/core/fight';
import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { poseOf } from '../../shared/battle/acts.ts';
import { Effect } from '../../shared/battle/Effect.tsx';
import { Puppet } from '../../shared/battle/Puppet.tsx';
import { actionOfCue, actOf, type Cue, isFromAfar, lightsOn, poseOfFoe } from './cues.ts';
import styles from './FighterFigure.module.css';
import { FOE_STYLES } from './foeStyles.ts';
import motions from './Motions.module.css';

interface Props {
  readonly rules: FightRules;
  readonly fight: Fight;
  readonly who: Who;
  readonly fighter: FightingHero | Foe;
  readonly cue: Cue | undefined;
}

/** A fighter's picture, doing its part in a beat and showing what it is under. */
export function FighterFigure({ rules, fight, who, fighter, cue }: Props): ReactNode {
  const act = actOf(fight, who, fighter, cue);
  const style = 'might' in fighter ? FOE_STYLES[fighter.kind] : undefined;
  const bySkill = !style && actionOfCue(cue) === 'skill';
  const afflicted = fighter.hp > 0 && fight.result === 'undecided';
  return (
    <div
      className={styles.figure}
      data-gait={style?.gait}
      data-attack={style?.attack}
      data-dazed={(afflicted && fighter.stunned > 0) || undefined}
    >
      <Puppet
        kind={fighter.kind}
        tint={style ? 'monster' : 'blue'}
        act={act}
        pose={
          'might' in fighter
            ? poseOfFoe(rules, fighter.kind, who, act, cue)
            : poseOf(fighter.kind, act, bySkill)
        }
        bySkill={bySkill}
        ranged={isFromAfar(fight, who, cue)}
        motion={motions.motion}
      >
        {afflicted && (
          <div className={styles.lasting}>
            {fighter.guard > 0 && <span className={styles.ward} />}
            {fighter.burning > 0 && <Effect name="flames" />}
            {fighter.poisoned > 0 && <Effect name="bubbles" />}
            {fighter.stunned > 0 && <Icon name="stunned" />}
          </div>
        )}
        {cue &&
          lightsOn(fight, who, cue).map(([name, light]) => (
            <div key={`${cue.serial} ${name}`} style={{ '--light': `var(--${light})` } as CSSProperties}>
              <Effect name={name} />
            </div>
          ))}
      </Puppet>
    </div>
  );
}
