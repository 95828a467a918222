import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Chip } from './Chip.tsx';
import styles from './CostChip.module.css';
import type { Ending } from './ending.ts';

function wordsOf({ cost, result, revives }: Ending): string {
  if (result === 'lost') return 'Would fall';
  if (revives) return 'Would fall and rise';
  if (cost > 0) return `Would lose ${cost}`;
  return result === 'won' ? 'Would win' : 'Unharmed';
}

/** What ending the round would cost the hero: `now`, or `after` the spend that is being weighed. */
export function CostChip({ now, after = now }: { now: Ending; after?: Ending }): ReactNode {
  const lethal = after.result === 'lost';
  const safe = after.cost === 0;
  return (
    <Chip
      large
      tone={safe ? 'heal' : 'harm'}
      className={clsx(styles.cost, lethal && styles.lethal)}
      data-cost={after.cost}
      heading="If the round ended"
      explanation={
        <p>
          {safe ? 'It would cost no HP.' : `It would cost ${after.cost} HP${lethal ? ', which is all' : ''}.`}{' '}
          That counts every monster’s move, Guard, fire and poison. None of it is left to chance.
        </p>
      }
    >
      <span>
        <Icon name={lethal ? 'slain' : safe ? 'guard' : 'wound'} /> {wordsOf(after)}{' '}
        {after.cost !== now.cost && <s>{now.cost}</s>}
      </span>
    </Chip>
  );
}
