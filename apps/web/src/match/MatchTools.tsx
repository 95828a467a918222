import { clsx } from 'clsx';
import { memo, type ReactNode, use } from 'react';
import { useBare } from '../ui/bare.ts';
import type { Confirmable } from '../ui/Confirm.tsx';
import { Chronicle, type Line } from './Chronicle.tsx';
import { ChatButton } from './chat/ChatButton.tsx';
import { hasCompany } from './chat/chatControls.ts';
import { ExtraToolContext } from './extraTool.ts';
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
export const MatchTools = memo(function MatchTools({ lines, endings, className }: Props): ReactNode {
  const { table } = useSession();
  const extra = use(ExtraToolContext);
  if (useBare()) return null;
  return (
    <nav className={clsx(styles.matchTools, className)} aria-label="Match">
      {extra}
      {!table.offline && (
        <InCompany>
          <ChatButton />
        </InCompany>
      )}
      {lines && <Chronicle lines={lines} />}
      <MatchMenu endings={endings} />
    </nav>
  );
});

function InCompany({ children }: { children: ReactNode }): ReactNode {
  return hasCompany(usePresent()) && children;
}
