import { refuse } from '@lairlands/core';
import { type Order, whyNot } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../../art/Icon.tsx';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import type { Command } from '../useCommand.ts';
import styles from './Inspector.module.css';

interface Props {
  readonly command: Command;
  readonly order: Order;
  readonly hotkey: string;
  readonly icon: IconName;
  readonly label: string;
  readonly hint: string;
}

/** Gives one order, or says why it cannot be given. */
export function OrderButton({ command, order, hotkey, icon, label, hint }: Props): ReactNode {
  const reason = whyNot(command.state, order);
  return (
    <KeyButton
      hotkey={hotkey}
      className={clsx('button', styles.order)}
      disabled={reason !== undefined}
      onClick={() => command.give(order)}
    >
      <Icon name={icon} />
      <span>
        {label} <small>{reason ? refuse(reason).message : hint}</small>
      </span>
    </KeyButton>
  );
}
