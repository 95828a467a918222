import type { Run } from '@lairlands/core/delve';
import type { Fight } from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import type { Seated } from '../../../match/ModeUi.ts';
import { Die } from '../../shared/dice/Die.tsx';

interface Props {
  readonly seated: Seated<'delve'>;
  readonly run: Run;
  readonly fight: Fight;
  /** In place of the deck. */
  readonly children?: ReactNode;
}

export function DelveFight({ fight, children }: Props): ReactNode {
  return children ?? <Die face={fight.dice[0]} />;
}
