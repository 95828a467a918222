import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import type { Cue } from './acts.ts';
import type { FighterKind, Who } from './Combatant.ts';
import { Effect } from './Effect.tsx';
import { effectsOn } from './effectsOn.ts';
import styles from './Lights.module.css';

/** The effects of one blow around one fighter, in the colour of the blow or of whoever moves. */
export function Lights({ who, mover, cue }: { who: Who; mover: FighterKind; cue: Cue }): ReactNode {
  const { blow, coming } = cue;
  return (
    <div className={styles.lights} data-mover={mover} data-blow={coming ? undefined : blow.type}>
      {effectsOn(who, mover, cue).map((name) => (
        <Effect key={name} name={name} />
      ))}
      {!coming && blow.type === 'blocked' && blow.who === who && <Icon name="block" />}
    </div>
  );
}
