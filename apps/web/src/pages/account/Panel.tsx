import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../art/Icon.tsx';
import styles from './AccountPage.module.css';

export function Panel({
  icon,
  title,
  children,
}: {
  icon: IconName;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={clsx(styles.part, 'panel glass stack')} aria-label={title}>
      <h2>
        <Icon name={icon} />
        {title}
      </h2>
      {children}
    </section>
  );
}

interface RowProps {
  readonly icon: IconName;
  readonly name: ReactNode;
  readonly facts: readonly (string | false)[];
  /** At its end. */
  readonly children: ReactNode;
}

/** A session, a passkey or a bot. */
export function DeviceRow({ icon, name, facts, children }: RowProps): ReactNode {
  return (
    <li className={styles.device}>
      <Icon name={icon} />
      <div>
        <strong>{name}</strong>
        {facts.map(
          (fact) =>
            fact && (
              <small key={fact} className="muted">
                {fact}
              </small>
            ),
        )}
      </div>
      {children}
    </li>
  );
}
