import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from '../art/Icon.tsx';
import { KeyButton } from '../ui/KeyButton.tsx';
import styles from './ToolButton.module.css';

interface Props extends ComponentProps<'button'> {
  readonly icon: IconName;
  readonly label: string;
  readonly hotkey?: string;
}

/** A small button at the edge of the world, which shows only its icon. */
export function ToolButton({ icon, label, hotkey, children, ...props }: Props): ReactNode {
  const content = (
    <>
      <Icon name={icon} />
      <span className="unseen">{label}</span>
      {children}
    </>
  );
  return hotkey ? (
    <KeyButton className={styles.toolButton} title={`${label} (${hotkey})`} hotkey={hotkey} {...props}>
      {content}
    </KeyButton>
  ) : (
    <button type="button" className={styles.toolButton} title={label} {...props}>
      {content}
    </button>
  );
}
