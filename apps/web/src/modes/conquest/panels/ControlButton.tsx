import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from '../../../art/Icon.tsx';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import styles from './TurnControls.module.css';

/** A small button beside End turn, with its words under its icon. */
export function ControlButton({
  icon,
  children,
  ...props
}: ComponentProps<typeof KeyButton> & { icon: IconName }): ReactNode {
  return (
    <KeyButton className={clsx('button', styles.control)} {...props}>
      <Icon name={icon} />
      <span>{children}</span>
    </KeyButton>
  );
}
