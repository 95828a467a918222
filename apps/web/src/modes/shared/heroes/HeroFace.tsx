import { type HeroKind, heroProfile } from '@lairlands/core/battle';
import type { ReactNode } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import { Stats } from '../../../ui/Stats.tsx';
import styles from './HeroFace.module.css';

interface Props {
  readonly kind: HeroKind;
  readonly tint: 'blue' | 'red';
  readonly stats: readonly Record<string, string | number>[];
  readonly skill: string;
}

/** The face of a hero's card. A Hunt and a Conquest each fill it with their own numbers. */
export function HeroFace({ kind, tint, stats, skill }: Props): ReactNode {
  const profile = heroProfile(kind);
  return (
    <>
      <Portrait kind={kind} tint={tint} />
      <span className="display">{profile.title}</span>
      {stats.map((line) => (
        <Stats key={Object.keys(line).join()} of={line} />
      ))}
      <span className={styles.heroSkill}>
        <b>{profile.skill.name}</b> <small className="muted">{skill}</small>
      </span>
    </>
  );
}
