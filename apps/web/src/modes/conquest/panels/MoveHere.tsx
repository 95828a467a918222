import { unitTitle } from '@lairlands/core/conquest/chronicle';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import type { Command } from '../useCommand.ts';
import styles from './Inspector.module.css';

/** A click on a unit or one's own city selects it, so going there is a button. */
export function MoveHere({ command: { state, visit } }: { command: Command }): ReactNode {
  return (
    visit && (
      <KeyButton hotkey="M" className={clsx('button', styles.order, styles.moveHere)} onClick={visit.go}>
        <Icon name="flee" />
        <span>
          {visit.far ? 'March' : 'Move'} {unitTitle(state, visit.unit)} here
        </span>
      </KeyButton>
    )
  );
}
