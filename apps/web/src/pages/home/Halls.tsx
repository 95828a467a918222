import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PortraitIcon } from '../../art/Portrait.tsx';
import styles from './Halls.module.css';

/** Where players meet, along the foot of the first screen. */
export function Halls(): ReactNode {
  return (
    <nav className={styles.halls} aria-label="Other players">
      <Link href="/tournaments">
        <PortraitIcon kind="tournament" /> Tournaments
      </Link>
      <Link href="/leaders">
        <PortraitIcon kind="leaders" /> Leaders
      </Link>
      <Link href="/friends">
        <PortraitIcon kind="friends" /> Friends
      </Link>
    </nav>
  );
}
