import type { ActionId } from '@lairlands/core/fight';
import type { ReactNode } from 'react';

/** What a lesson adds to the screen. */
export interface Coach {
  /** Shown by the pool, in place of the usual prompt. A phone has room for about four lines and a button. */
  readonly says: ReactNode;
  /** The faces in the pool to point at. */
  readonly dice?: readonly number[];
  /** The viewer's cards to point at. */
  readonly actions?: readonly ActionId[];
  readonly rivalActions?: readonly ActionId[];
}
