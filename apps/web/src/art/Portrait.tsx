import type { ReactNode } from 'react';
import { Icon, iconOr } from './Icon.tsx';
import './Portrait.css';

/** A hero or monster without art of its own gets crossed swords. */
export function Portrait({ kind, tint }: { kind: string; tint: 'blue' | 'red' | 'monster' }): ReactNode {
  return (
    <span className={`portrait ${tint}`}>
      <Icon name={iconOr(kind, 'swords')} />
    </span>
  );
}
