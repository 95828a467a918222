import type { Fight, FightRules, Who } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Tint } from '../../../art/Tint.ts';
import { Banner } from '../battle/Banner.tsx';
import { type Scene, Scenery, SHAKEN } from '../battle/Scenery.tsx';
import { moverOf } from '../dice/beats.ts';
import { isHeavy } from '../dice/fighterCues.ts';
import { IMPACT_MS, WINDUP_MS } from '../dice/useTrailing.ts';
import { victimOfCue } from './cues.ts';
import styles from './Field.module.css';
import { buildOf, Stand } from './Stand.tsx';
import { useCue } from './useCue.ts';
import type { Hand } from './useHand.ts';

interface Props {
  readonly scene: Scene;
  /** The hero's. */
  readonly tint: Tint;
  readonly rules: FightRules;
  readonly fight: Fight;
  readonly foreseen: boolean;
  readonly hand: Hand | undefined;
  /** The monster that a hint aims at. */
  readonly advised?: number;
}

function middleOf(row: HTMLElement, who: Who): number {
  const stand = row.children[who === 'hero' ? 0 : who + 1];
  return stand instanceof HTMLElement ? stand.offsetLeft + stand.offsetWidth / 2 : 0;
}

/** The hero and the monsters in a row, before a backdrop. */
export function Field({ scene, advised, ...shared }: Props): ReactNode {
  const { fight } = shared;
  const { cue, landed } = useCue();
  const row = useRef<HTMLDivElement>(null);
  const mover = cue && moverOf(cue.beat);
  const victim = cue && victimOfCue(cue);
  useLayoutEffect(() => {
    if (!row.current || mover === undefined || victim === undefined) return;
    const apart = Math.abs(middleOf(row.current, mover) - middleOf(row.current, victim));
    row.current.style.setProperty('--apart', `${apart}px`);
  }, [mover, victim]);

  const builds = [fight.hero, ...fight.foes].map(buildOf);
  const measures = {
    '--tallest': Math.max(...builds.map(({ stature, scale }) => stature * scale)),
    '--breadth': builds.reduce((sum, { scale }) => sum + scale, 0),
    '--columns': builds
      .slice(1)
      .map(({ scale }) => `minmax(0, ${Math.sqrt(scale)}fr)`)
      .join(' '),
    '--windup': `calc(${mover === 'hero' ? WINDUP_MS.hero : WINDUP_MS.foe}ms * var(--tempo))`,
    '--impact': `calc(${IMPACT_MS}ms * var(--tempo))`,
  };
  return (
    <div className={styles.field} style={measures as CSSProperties}>
      <div className={clsx(styles.world, cue && !cue.coming && cue.beat.some(isHeavy) && SHAKEN)}>
        <div className={styles.ground} aria-hidden="true">
          <Scenery scene={scene} fallen={fight.result === 'lost'} />
        </div>
        <div className={styles.stands} ref={row}>
          <Stand {...shared} who="hero" fighter={fight.hero} cue={cue} landed={landed} advised={false} />
          {[...fight.foes.entries()].map(([place, foe]) => (
            <Stand
              {...shared}
              key={`${place} ${foe.kind} ${foe.name}`}
              who={place}
              fighter={foe}
              cue={cue}
              landed={landed}
              advised={advised === place}
            />
          ))}
        </div>
      </div>
      {fight.result !== 'undecided' && !cue && (
        <Banner>{fight.result === 'won' ? 'Victory' : 'Fallen'}</Banner>
      )}
    </div>
  );
}
