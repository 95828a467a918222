import { delveRulesOf, type Run } from '@lairlands/core/delve';
import { describeRelic, type Relic } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import { type CSSProperties, type ReactNode, useId, useState } from 'react';
import { useFreshEvents } from '../../../match/session/useSession.ts';
import { RelicIcon } from '../../shared/fight/RelicIcon.tsx';
import styles from './RelicRow.module.css';

/** The relics that have just worked, each with a key that plays its flash once. */
function useStirred(): { relic: Relic; serial: number }[] {
  return useFreshEvents().flatMap(({ event, serial }) =>
    event.type === 'relicWorked' ? [{ relic: event.relic, serial }] : [],
  );
}

/** On a wide screen. Each relic says what it does under a pointer, a finger or the focus. */
export function RelicRow({ run, relics }: { run: Run; relics: readonly Relic[] }): ReactNode {
  const { fight } = delveRulesOf(run);
  const [asked, setAsked] = useState<Relic>();
  const stirred = useStirred();
  const tip = useId();
  const hide = (): void => setAsked(undefined);
  if (relics.length === 0) return null;
  return (
    <div
      className={styles.relicRow}
      style={{ '--relics': relics.length } as CSSProperties}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && hide()}
    >
      {relics.map((relic) => {
        const serial = stirred.findLast((each) => each.relic === relic)?.serial;
        return (
          <button
            key={relic}
            type="button"
            aria-label={fight.relics[relic].title}
            aria-describedby={asked === relic ? tip : undefined}
            onPointerEnter={() => setAsked(relic)}
            onFocus={() => setAsked(relic)}
            // Safari gives no focus to a button that is tapped, and then nothing would end the tip.
            onClick={({ currentTarget }) => currentTarget.focus()}
            onBlur={hide}
            onKeyDown={({ key }) => key === 'Escape' && hide()}
          >
            <span key={serial} className={clsx(serial !== undefined && styles.stirred)}>
              <RelicIcon relic={relic} />
            </span>
          </button>
        );
      })}
      {asked && relics.includes(asked) && (
        <p id={tip} role="tooltip" className={clsx(styles.relicTip, 'panel glass')} data-drawer>
          <b className="display">{fight.relics[asked].title}</b> {describeRelic(fight, asked)}
        </p>
      )}
    </div>
  );
}

/** On a narrow screen, where the kit explains them: the one that last worked or came, and how many there are. */
export function RelicCount({ relics }: { relics: readonly Relic[] }): ReactNode {
  const stirred = useStirred().at(-1);
  const relic = stirred?.relic ?? relics.at(-1);
  if (!relic) return null;
  return (
    <span className={styles.relicCount}>
      <span key={stirred?.serial} className={clsx(stirred && styles.stirred)}>
        <RelicIcon relic={relic} />
      </span>
      <span className="unseen">, relics: </span>
      <small>{relics.length}</small>
    </span>
  );
}
