import type { Person, Sanction } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../art/Icon.tsx';
import { termOf } from '../../ui/civil/words.ts';
import { PlayerName } from '../../ui/PlayerName.tsx';
import styles from './ModerationPage.module.css';

function Mark({ icon, word, sanction }: { icon: IconName; word: string; sanction?: Sanction }): ReactNode {
  return (
    sanction && (
      <p className={styles.sanction}>
        <Icon name={icon} /> {word} {termOf(sanction)}: <bdi>{sanction.reason}</bdi>
      </p>
    )
  );
}

/** A person's name, and what they are under. */
export function PersonHead({ person }: { person: Person }): ReactNode {
  return (
    <>
      <h3 className={styles.personName}>
        <PlayerName name={person.name} account={person.account} linked />
      </h3>
      <Mark icon="chat" word="Silenced" sanction={person.silenced} />
      <Mark icon="lock" word="Banned" sanction={person.banned} />
    </>
  );
}
