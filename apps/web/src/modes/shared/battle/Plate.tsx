import { clsx } from 'clsx';
import { memo, type ReactNode, useState } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { percent, span } from '../numberText.ts';
import type { Combatant } from './Combatant.ts';
import { FighterDialog } from './FighterDialog.tsx';
import { LifeBar } from './LifeBar.tsx';
import styles from './Plate.module.css';

/** Under a fighter: its health, and its name, which opens its numbers. */
export const Plate = memo(function Plate({ fighter }: { fighter: Combatant }): ReactNode {
  const { name, hp, maxHP, profile, player, tint } = fighter;
  const [open, setOpen] = useState(false);
  const handicap = maxHP - profile.hitPoints;
  return (
    <section className={clsx(styles.plate, tint)} aria-label={`${name}, ${profile.title}`}>
      <LifeBar hp={hp} maxHP={maxHP}>
        {hp} / {maxHP} HP{handicap > 0 && <span className="unseen"> with +{handicap} handicap</span>}
      </LifeBar>
      <button type="button" className={styles.name} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span className="display">
          <bdi translate="no" title={name}>
            {name}
          </bdi>{' '}
          <Icon name="about" />
        </span>
        {player ?? (
          <small>
            {profile.title}
            <span className={styles.threat}>
              {' '}
              · {percent(profile.chanceToHit)} for {span(profile.damage)}
            </span>
          </small>
        )}
      </button>
      {open && <FighterDialog fighter={fighter} onClose={() => setOpen(false)} />}
    </section>
  );
});
