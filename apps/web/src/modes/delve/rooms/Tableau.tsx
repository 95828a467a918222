import { STAGE, type StagePose } from '@lairlands/art/frames';
import { floorOf, type Run } from '@lairlands/core/delve';
import type { FoeKind } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { Picture } from '../../../art/Picture.tsx';
import { Effect } from '../../shared/battle/Effect.tsx';
import type { EffectName } from '../../shared/battle/fightingStyles.ts';
import { Scenery } from '../../shared/battle/Scenery.tsx';
import { Sprite } from '../../shared/battle/Sprite.tsx';
import { FOE_STYLES } from '../../shared/fight/foeStyles.ts';
import styles from './Tableau.module.css';

export type Prop = 'camp' | 'trader' | 'shrine' | 'chest';

interface Props {
  readonly run: Run;
  readonly pose: StagePose;
  /** It plays around the hero, and again whenever its key changes. */
  readonly effect?: { readonly name: EffectName; readonly key: unknown };
  /** What stands across from the hero: a prop, or monsters. */
  readonly prop?: Prop;
  readonly foes?: readonly { readonly kind: FoeKind; readonly pose: StagePose }[];
  /** The light has gone out of it. */
  readonly gloomy?: boolean;
  readonly className?: string;
}

/** The hero in a room of the floor. The figures stand on its bottom edge, and its backdrop reaches beyond it. */
export function Tableau({ run, pose, effect, prop, foes = [], gloomy = false, className }: Props): ReactNode {
  const crowding = 1 - 0.12 * (foes.length - 1);
  // A boss must fit, so the hero shrinks with it.
  const tallest = Math.max(1, ...foes.map(({ kind }) => 0.85 * FOE_STYLES[kind].scale * crowding));
  return (
    <div
      className={clsx(styles.tableau, className)}
      style={{ '--tallest': tallest } as CSSProperties}
      aria-hidden="true"
    >
      <div className={styles.world}>
        <Scenery scene={floorOf(run).id} fallen={gloomy} />
      </div>
      {prop && (
        <div className={clsx(styles.spot, styles.across)} data-prop={prop}>
          <Picture
            name={`props/${prop}`}
            className={styles.prop}
            style={{ '--feet': STAGE.foot } as CSSProperties}
          />
        </div>
      )}
      {[...foes.entries()].reverse().map(([place, foe]) => (
        <div
          key={place}
          className={clsx(styles.spot, styles.across, styles.foe)}
          style={
            {
              '--aside': place - (foes.length - 1) / 2,
              '--bulk': FOE_STYLES[foe.kind].scale * crowding,
            } as CSSProperties
          }
        >
          <Sprite kind={foe.kind} tint="monster" pose={foe.pose} />
        </div>
      ))}
      <div className={clsx(styles.spot, styles.hero)}>
        <Sprite kind={run.hero.kind} tint="blue" pose={pose} />
        {effect && <Effect key={String(effect.key)} name={effect.name} />}
      </div>
    </div>
  );
}
