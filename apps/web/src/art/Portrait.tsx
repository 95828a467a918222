import portraits from 'virtual:icons/portraits';
import type { ReactNode } from 'react';
import { Outline } from './Outline.tsx';
import './Portrait.css';

/** The home page shows these, so they come without the other icons that `Icon` brings. */
export function PortraitIcon({ kind }: { kind: string }): ReactNode {
  return <Outline path={portraits[kind] ?? portraits.swords} />;
}

/** A hero or monster without art of its own gets crossed swords. */
export function Portrait({ kind, tint }: { kind: string; tint: 'blue' | 'red' | 'monster' }): ReactNode {
  return (
    <span className={`portrait ${tint}`}>
      <PortraitIcon kind={kind} />
    </span>
  );
}
