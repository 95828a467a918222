import { afterTaking, choicesFor, delveRulesOf, type Offer, type Run } from '@lairlands/core/delve';
import { type ActionId, actionOf, describeAction, describeFaces } from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import { ActionFace } from '../../shared/dice/ActionFace.tsx';
import { Change, ChangedText } from './Change.tsx';
import faces from './Faces.module.css';
import { OfferCard } from './OfferCard.tsx';
import { OfferFace } from './OfferFace.tsx';
import styles from './Room.module.css';

interface Props {
  readonly run: Run;
  readonly offer: Offer;
  readonly chosen: ActionId | undefined;
  readonly onChoose: ((action: ActionId) => void) | undefined;
}

/** The second half of taking an offer: the action to sharpen, or the technique to forget for it. */
export function ActionChoice({ run, offer, chosen, onChoose }: Props): ReactNode {
  const { fight } = delveRulesOf(run);
  return (
    <div className={styles.hand}>
      {offer.type === 'technique' && (
        <div className={styles.newcomer}>
          <span className="label">To learn</span>
          <OfferFace run={run} offer={offer} />
        </div>
      )}
      {choicesFor(run, offer)?.map((id, place) => (
        <OfferCard key={id} place={place} chosen={id === chosen} onChoose={onChoose && (() => onChoose(id))}>
          {offer.type === 'sharpen' ? (
            <Sharpened run={run} offer={offer} id={id} />
          ) : (
            <>
              <span className="unseen">Forget </span>
              <ActionFace rules={fight} action={actionOf(fight, run.hero, id)} className={faces.upright} />
            </>
          )}
        </OfferCard>
      ))}
    </div>
  );
}

function Sharpened({ run, offer, id }: { run: Run; offer: Offer; id: ActionId }): ReactNode {
  const { fight } = delveRulesOf(run);
  const before = actionOf(fight, run.hero, id);
  const after = actionOf(fight, afterTaking(run, offer, id).hero, id);
  const [took, takes] = [describeFaces(before.faces), describeFaces(after.faces)];
  return (
    <ActionFace rules={fight} action={after} hero={run.hero.kind} className={faces.upright}>
      <ChangedText from={describeAction(fight, before)} to={describeAction(fight, after)} />
      {took !== takes && (
        <>
          {' '}
          Takes <Change from={took} to={takes} />
        </>
      )}
    </ActionFace>
  );
}
