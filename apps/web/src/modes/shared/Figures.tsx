import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Picture } from '../../art/Picture.tsx';
import styles from './Figures.module.css';

interface Entry {
  readonly name: string;
  readonly picture: string;
  readonly numbers?: Readonly<Record<string, string | number>>;
  readonly note?: ReactNode;
}

/** The numbers of several kinds, on a card each, so that they fit any screen. */
export function Figures({ of }: { of: readonly Entry[] }): ReactNode {
  return (
    <ul className={styles.figures}>
      {of.map(({ name, picture, numbers, note }) => (
        <li key={name} className={clsx(styles.entry, 'panel')}>
          <p className={clsx(styles.kind, 'display')}>
            <Picture name={picture} /> {name}
          </p>
          {numbers && (
            <dl>
              {Object.entries(numbers).map(([label, value]) => (
                <div key={label}>
                  <dt className="muted">{label}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
          )}
          {note && <div className={styles.note}>{note}</div>}
        </li>
      ))}
    </ul>
  );
}
