import portraits from 'virtual:icons/portraits';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Outline } from './Outline.tsx';
import { Picture } from './Picture.tsx';
import styles from './Portrait.module.css';
import type { Tint } from './Tint.ts';

/** The home page shows these, so they come without the other icons that `Icon` brings. */
export function PortraitIcon({ kind }: { kind: string }): ReactNode {
  return <Outline path={portraits[kind] ?? portraits.swords} />;
}

/** A face in a ring, as large as `--portrait`. A unit's kind is `unit-archer`, and so on. */
export function Portrait({
  kind,
  tint,
  className,
}: {
  kind: string;
  tint: Tint;
  className?: string;
}): ReactNode {
  return (
    <span className={clsx(styles.portrait, tint, className)}>
      <Picture name={`portraits/${kind}-${tint}`} fallback={<PortraitIcon kind={kind} />} />
    </span>
  );
}
