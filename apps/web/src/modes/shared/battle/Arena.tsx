import { clsx } from 'clsx';
import { type ReactNode, useEffect } from 'react';
import { playSound } from '../../../settings/sounds.ts';
import { Actor } from './Actor.tsx';
import styles from './Arena.module.css';
import type { Cue } from './acts.ts';
import { Banner } from './Banner.tsx';
import { BlowMarks } from './BlowMarks.tsx';
import { type Blow, isHeavy } from './blows.ts';
import type { Pair } from './Combatant.ts';
import type { Told } from './exchange.ts';
import { isRanged } from './fightingStyles.ts';
import { type Scene, Scenery, SHAKEN } from './Scenery.tsx';

interface Props {
  readonly scene: Scene;
  readonly pair: Pair;
  /** The blows of this exchange that have played out. */
  readonly past: readonly Told[];
  readonly cue: Cue | undefined;
}

const ENDINGS = { won: 'Slain', lost: 'Fallen', fled: 'Escaped', drawn: 'Broken off' };

function bannerOf(blow: Blow): string | undefined {
  if (blow.type === 'boutBegan') return `Bout ${blow.bout}`;
  if (blow.type === 'boutEnded') return 'Knocked out';
  return blow.type === 'battleEnded' ? ENDINGS[blow.result] : undefined;
}

/** The picture of a fight. All that it shows is also in words elsewhere. */
export function Arena({ scene, pair, past, cue }: Props): ReactNode {
  const mover = pair.find(({ who }) => who === cue?.mover) ?? pair[0];
  const shooting = cue?.coming && isRanged(mover.kind, cue.bySkill);
  useEffect(() => {
    if (shooting) playSound('spell');
  }, [shooting]);
  const banner = cue && bannerOf(cue.blow);
  return (
    <div className={styles.arena} aria-hidden="true">
      <div className={clsx(styles.world, cue && !cue.coming && isHeavy(cue.blow) && SHAKEN)}>
        <Scenery scene={scene} fallen={pair[1].fate === 'won'} />
        {pair.map((fighter) => (
          <div key={fighter.who} className={styles.place} data-left={fighter === pair[0] || undefined}>
            <div className={styles.facing} data-moving={(cue && fighter === mover) || undefined}>
              <Actor fighter={fighter} cue={cue} mover={mover.kind} />
            </div>
            <BlowMarks fighter={fighter} past={past} cue={cue} />
          </div>
        ))}
      </div>
      {banner && <Banner>{banner}</Banner>}
    </div>
  );
}
