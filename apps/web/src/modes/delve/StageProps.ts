import type { DelveOrder, Run } from '@lairlands/core/delve';
import type { Seated } from '../../match/ModeUi.ts';

export type Give = (order: DelveOrder) => void;

/** What each screen between fights is given. */
export interface StageProps {
  readonly seated: Seated<'delve'>;
  readonly run: Run;
  /** Only the player has it. Without it a screen shows the same, with no controls. */
  readonly give: Give | undefined;
}
