import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Confirmable } from '../ui/Confirm.tsx';
import { Chronicle, type Line } from './Chronicle.tsx';
import { ChatButton } from './chat/ChatButton.tsx';
import { hasCompany } from './chat/chatControls.ts';
import styles from './MatchBar.module.css';
import { MatchMenu } from './MatchMenu.tsx';
import { usePresent, useSession } from './session/useSession.ts';

interface Props {
  /** Without them there is no chronicle. */
  readonly lines?: readonly (Line | undefined)[];
  /** The mode's own ways to end the match, for the menu. */
  readonly endings?: readonly Confirmable[];
  readonly className?: string;
}

/** The buttons that open a match's drawers. */
export function MatchTools({ lines, endings, className }: Props): ReactNode {
  const { table } = useSession();
  const present = usePresent();
  return (
    <nav className={clsx(styles.matchTools, className)} aria-label="Match">
      {!table.offline && hasCompany(present) && <ChatButton />}
      {lines && <Chronicle lines={lines} />}
      <MatchMenu present={present} endings={endings} />
    </nav>
  );
}
