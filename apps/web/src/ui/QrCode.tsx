import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { isLocalLink } from '../browser/addresses.ts';
import styles from './QrCode.module.css';

/** The blank margin, in squares, that the standard asks for. */
const QUIET_ZONE = 4;

interface Props {
  readonly text: string;
  /** What a screen reader says of the picture. */
  readonly label: string;
}

/** It is `--qr` wide, at most. A link that no other device could open gets a sentence that says so. */
export function QrCode({ text, label }: Props): ReactNode {
  const { size, data } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <figure className={styles.qrCode}>
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shapeRendering="crispEdges">
        <path d={squares.join('')} />
      </svg>
      {isLocalLink(text) && (
        <figcaption className="muted">Another device cannot open a localhost address.</figcaption>
      )}
    </figure>
  );
}
