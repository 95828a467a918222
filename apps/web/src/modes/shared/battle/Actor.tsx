import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Actor.module.css';
import { actOf, type Cue, poseOf } from './acts.ts';
import type { Combatant, FighterKind } from './Combatant.ts';
import { Effect } from './Effect.tsx';
import { isRanged } from './fightingStyles.ts';
import { Lights } from './Lights.tsx';
import { Sprite } from './Sprite.tsx';

interface Props {
  readonly fighter: Combatant;
  readonly cue: Cue | undefined;
  /** The kind of whoever makes the move that is playing out. */
  readonly mover: FighterKind;
}

/** A fighter on the floor, with its shadow and whatever plays around it. It faces right, unless its place is mirrored. */
export function Actor({ fighter, cue, mover }: Props): ReactNode {
  const { kind, tint } = fighter;
  const act = actOf(fighter, cue);
  const bySkill = cue?.bySkill ?? false;
  const sprite = { kind, tint, pose: poseOf(kind, act, bySkill) };
  return (
    <div
      className={clsx(styles.actor, tint)}
      data-act={act}
      data-kind={kind}
      data-skill={bySkill || undefined}
      data-ranged={isRanged(kind, bySkill) || undefined}
    >
      <div className={styles.travel}>
        <span className={styles.shadow} />
        <div className={styles.body}>
          <Sprite {...sprite} className={styles.breath} />
          {act === 'flinch' && <Sprite {...sprite} className={styles.flash} />}
        </div>
      </div>
      {act === 'cheer' && <Effect name="glory" />}
      {cue && <Lights key={`${cue.serial} ${cue.coming}`} who={fighter.who} mover={mover} cue={cue} />}
    </div>
  );
}
