import { type HeroKind, heroProfile } from '@lairlands/core/battle';
import type { ReactNode } from 'react';
import { Icon, iconOr } from '../../../art/Icon.tsx';
import styles from './SkillLine.module.css';

/** A hero's skill by name. Each mode says what it does there. */
export function SkillLine({ hero, children }: { hero: HeroKind; children: string }): ReactNode {
  return (
    <span className={styles.skillLine}>
      <b>
        <Icon name={iconOr(`${hero}Skill`, 'attack')} /> {heroProfile(hero).skill.name}
      </b>{' '}
      {children}
    </span>
  );
}
