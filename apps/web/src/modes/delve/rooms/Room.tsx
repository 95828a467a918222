import {
  choicesFor,
  delveRulesOf,
  describeOffer,
  narratorOf,
  type OfferStage,
  titleOf,
} from '@lairlands/core/delve';
import type { ActionId } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { useArming } from '../../../ui/useArming.ts';
import { conditionsIn, MeaningChip } from '../../shared/dice/Meaning.tsx';
import type { StageProps } from '../StageProps.ts';
import { takeFocus } from '../takeFocus.ts';
import { useChoice } from '../useChoice.ts';
import { ActionChoice } from './ActionChoice.tsx';
import { Bargain } from './Bargain.tsx';
import { Known } from './Known.tsx';
import { Offers } from './Offers.tsx';
import styles from './Room.module.css';
import { leadOf, ROOM_LOOKS } from './roomLooks.ts';
import { Tableau } from './Tableau.tsx';

/** A room with something to take: spoils, a hoard, a camp, a trader or a shrine. */
export function Room({ seated, run, stage, give }: StageProps & { stage: OfferStage }): ReactNode {
  const { viewerState, busy } = seated;
  const { offers } = stage;
  const rules = delveRulesOf(run);
  const { title, prop, leave } = ROOM_LOOKS[stage.type];

  const choice = useChoice();
  const took = choice?.type === 'took' ? choice : undefined;
  const chosen = took && offers.findIndex((offer) => titleOf(rules, offer) === titleOf(rules, took.offer));
  /** The offer for which an action has still to be named. */
  const [asked, setAsked] = useState<number>();
  const naming = give ? asked : took?.action && chosen;
  const named = naming === undefined || offers[naming]?.taken ? undefined : offers[naming];

  const take = (offer: number, action?: ActionId): void => {
    const wanted = offers[offer];
    if (!action && wanted && choicesFor(run, wanted)) setAsked(offer);
    else give?.({ type: 'take', offer, ...(action && { action }) });
  };
  const taken = offers.filter((offer) => offer.taken).length + (took ? 1 : 0);
  const [bargain] = offers.filter((offer) => offer.type === 'bargain');
  const told = choice?.type === 'walkedOn' ? choice : took;
  const conditions = conditionsIn((named ? [named] : offers).map((offer) => describeOffer(run, offer)));
  return (
    <div className={styles.room}>
      <header className={styles.roomHead}>
        <h2 ref={takeFocus} tabIndex={-1}>
          {title}
        </h2>
        <p aria-live="polite">
          {told
            ? narratorOf(run, give !== undefined)(told)
            : leadOf(run, stage, viewerState.chronicle, named)}
        </p>
      </header>
      <Tableau
        run={run}
        pose={took || stage.type === 'spoils' ? 'cheer' : 'idle'}
        effect={taken > 0 ? { name: 'sparkles', key: taken } : undefined}
        prop={prop}
        foes={prop ? undefined : run.visits.at(-1)?.foes.map((kind) => ({ kind, pose: 'down' }))}
        className={styles.view}
      />
      <Controls key={named ? 'actions' : 'offers'} busy={busy}>
        {named && naming !== undefined ? (
          <ActionChoice
            run={run}
            offer={named}
            chosen={took?.action}
            onChoose={give && ((action) => take(naming, action))}
          />
        ) : bargain ? (
          <Bargain run={run} offer={bargain} chosen={took !== undefined} />
        ) : (
          <Offers run={run} offers={offers} chosen={chosen} onChoose={give && take} />
        )}
        {conditions.length > 0 && (
          <div className={styles.known}>
            {conditions.map((condition) => (
              <MeaningChip key={condition} condition={condition} />
            ))}
          </div>
        )}
        {!named && offers.some(({ type }) => type === 'technique') && <Known run={run} />}
        <footer className={styles.roomFoot}>
          {give && named && (
            <KeyButton hotkey="B" className="button" onClick={() => setAsked(undefined)}>
              Back
            </KeyButton>
          )}
          {give && !named && (
            <KeyButton hotkey="L" className="button" onClick={() => give({ type: 'leave' })}>
              {leave}
            </KeyButton>
          )}
          {give && bargain && (
            <KeyButton hotkey="1" className="button main" onClick={() => take(0)}>
              Accept
            </KeyButton>
          )}
        </footer>
      </Controls>
    </div>
  );
}

/** They take no tap or key in their first moment: it was meant for the last blow, or for the cards before. */
function Controls({ busy, children }: { busy: boolean; children: ReactNode }): ReactNode {
  const { armed } = useArming();
  return (
    <div
      ref={takeFocus}
      tabIndex={-1}
      className={clsx(styles.controls, !armed && 'early')}
      onClickCapture={armed && !busy ? undefined : (event) => event.stopPropagation()}
    >
      {children}
    </div>
  );
}
