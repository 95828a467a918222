import { rulesOf } from '@lairlands/core/conquest';
import { ageOf } from '@lairlands/core/conquest/ages';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import type { Reading } from '../court/reader.ts';
import { Sheet } from '../court/Sheet.tsx';
import { describeVictory } from '../describeVictory.ts';
import styles from './GlorySheet.module.css';
import { Sources } from './Sources.tsx';
import { describeLead, gloryIfJudged, gloryOf } from './standing.ts';
import { Trials } from './Trials.tsx';

/** All that there is to know about the race for glory. */
export function GlorySheet({ onClose, ...reading }: Reading & { onClose: () => void }): ReactNode {
  const { state, reader } = reading;
  const present = ageOf(state);
  const ages = rulesOf(state).ages?.list.map((_, index) => index + 1) ?? [];
  const others = [...ages.slice(present), ...ages.slice(0, present - 1).reverse()];
  return (
    <Sheet
      wide
      title="Glory"
      icon={<Icon name="glory" />}
      aside={<b>{describeLead(gloryOf(state), reader)}</b>}
      onClose={onClose}
    >
      <div className={styles.glorySheet}>
        <Trials age={present} {...reading} />
        <div className={styles.ledger}>
          <Sources {...reading} />
          {!state.outcome && (
            <p>
              <b>With the trials as they stand: {describeLead(gloryIfJudged(state), reader)}.</b>{' '}
              <span className="muted">To win: {describeVictory(rulesOf(state), state)}.</span>
            </p>
          )}
        </div>
        {others.map((age) => (
          <Trials key={age} age={age} {...reading} />
        ))}
      </div>
    </Sheet>
  );
}
