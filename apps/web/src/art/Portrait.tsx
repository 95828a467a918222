import portraits from 'virtual:icons/portraits';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Outline } from './Outline.tsx';
import styles from './Portrait.module.css';

/** The home page shows these, so they come without the other icons that `Icon` brings. */
export function PortraitIcon({ kind }: { kind: string }): ReactNode {
  return <Outline path={portraits[kind] ?? portraits.swords} />;
}

/** A hero or monster without art of its own gets crossed swords. */
export function Portrait({
  kind,
  tint,
  className,
}: {
  kind: string;
  tint: 'blue' | 'red' | 'monster';
  className?: string;
}): ReactNode {
  return (
    <span className={clsx(styles.portrait, tint, className)}>
      <PortraitIcon kind={kind} />
    </span>
  );
}
