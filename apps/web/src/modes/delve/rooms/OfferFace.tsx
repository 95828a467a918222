import {
  afterTaking,
  delveRulesOf,
  describeOffer,
  type Offer,
  type Run,
  titleOf,
} from '@lairlands/core/delve';
import { actionOf } from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import { ActionFace } from '../../shared/dice/ActionFace.tsx';
import { RelicIcon } from '../../shared/fight/RelicIcon.tsx';
import { DungeonIcon } from '../DungeonIcon.tsx';
import { Change } from './Change.tsx';
import styles from './Faces.module.css';

/** What is printed on an offer's card, as it would be for this hero. */
export function OfferFace({ run, offer }: { run: Run; offer: Offer }): ReactNode {
  const rules = delveRulesOf(run);
  if (offer.type === 'technique') {
    const action = actionOf(rules.fight, afterTaking(run, offer).hero, offer.technique);
    return <ActionFace rules={rules.fight} action={action} className={styles.upright} />;
  }
  const { hp } = run.hero;
  const healed = offer.type === 'heal' && !offer.taken ? afterTaking(run, offer).hero.hp : hp;
  return (
    <span className={styles.upright}>
      <span data-part="icon" style={{ color: offer.type === 'heal' ? 'var(--good)' : 'var(--ember)' }}>
        {offer.type === 'relic' && <RelicIcon relic={offer.relic} />}
        {offer.type === 'heal' && <DungeonIcon name={offer.price ? 'potion' : 'rest'} />}
        {offer.type === 'sharpen' && <DungeonIcon name="sharpen" />}
      </span>
      <span data-part="title" className="display">
        {titleOf(rules, offer)}
      </span>{' '}
      <span data-part="text">
        {healed > hp ? (
          <>
            {describeOffer(run, { type: 'heal', amount: healed - hp })} <Change from={hp} to={healed} />
          </>
        ) : (
          describeOffer(run, offer)
        )}
      </span>
    </span>
  );
}
