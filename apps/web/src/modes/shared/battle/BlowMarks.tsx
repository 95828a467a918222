import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { Icon, type IconName } from '../../../art/Icon.tsx';
import { type Act, actOf, type Cue } from './acts.ts';
import styles from './BlowMarks.module.css';
import { isHeavy } from './blows.ts';
import type { Combatant } from './Combatant.ts';
import type { Told } from './exchange.ts';
import { FIGHTING_STYLES } from './fightingStyles.ts';
import { type Mark, markOn } from './markOn.ts';

interface Props {
  readonly fighter: Combatant;
  /** The blows of this exchange that have played out. */
  readonly past: readonly Told[];
  readonly cue: Cue | undefined;
}

/** Of a fighter's stature, where an act changes it. */
const HEIGHTS: Partial<Record<Act, number>> = { fall: 0.7, cheer: 1.15 };

function iconOf({ kind }: Mark, fighter: Combatant): IconName {
  if (kind === 'caught') return 'eye';
  return kind === 'skill' ? `${fighter.kind}Skill` : kind;
}

/** What befalls a fighter, large as it lands. It then stays overhead until the next exchange, to be read at rest. */
export function BlowMarks({ fighter, past, cue }: Props): ReactNode {
  const landing = cue && !cue.coming && markOn(fighter.who, cue.blow);
  const stature = FIGHTING_STYLES[fighter.kind].stature * (HEIGHTS[actOf(fighter, cue)] ?? 1);
  return (
    <div className={styles.marks} style={{ '--stature': stature } as CSSProperties}>
      {past.map(({ serial, blow }) => {
        const mark = markOn(fighter.who, blow);
        return (
          mark && (
            <span key={serial} className={styles.mark} data-mark={mark.kind}>
              <Icon name={iconOf(mark, fighter)} /> {mark.text}
            </span>
          )
        );
      })}
      {landing && (
        <b
          key={cue.serial}
          className={clsx(styles.landing, /\d/.test(landing.text) ? styles.amount : 'display')}
          data-mark={landing.kind}
          data-heavy={isHeavy(cue.blow) || undefined}
        >
          {landing.text}
        </b>
      )}
    </div>
  );
}
