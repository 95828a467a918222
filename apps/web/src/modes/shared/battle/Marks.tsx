import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../../art/Icon.tsx';
import type { Cue } from './acts.ts';
import { isHeavy } from './blows.ts';
import type { Combatant } from './Combatant.ts';
import type { Told } from './exchange.ts';
import styles from './Marks.module.css';
import { type Mark, markOn } from './markOn.ts';

interface Props {
  readonly fighter: Combatant;
  /** The blows of this exchange that have played out. */
  readonly past: readonly Told[];
  readonly cue: Cue | undefined;
}

function iconOf({ kind }: Mark, fighter: Combatant): IconName {
  if (kind === 'caught') return 'eye';
  return kind === 'skill' ? `${fighter.kind}Skill` : kind;
}

/** What befalls a fighter, large as it lands. It then stays overhead until the next exchange, to be read at rest. */
export function Marks({ fighter, past, cue }: Props): ReactNode {
  const landing = cue && !cue.coming && markOn(fighter.who, cue.blow);
  return (
    <div className={styles.marks} data-kind={fighter.kind}>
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
