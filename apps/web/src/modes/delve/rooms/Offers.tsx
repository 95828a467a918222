import { refuse } from '@lairlands/core';
import { choicesFor, type Offer, type Run, whyNotTake } from '@lairlands/core/delve';
import type { ReactNode } from 'react';
import { OfferCard } from './OfferCard.tsx';
import { OfferFace } from './OfferFace.tsx';
import styles from './Room.module.css';

interface Props {
  readonly run: Run;
  readonly offers: readonly Offer[];
  readonly chosen: number | undefined;
  readonly onChoose: ((offer: number) => void) | undefined;
}

function barOf(run: Run, offer: Offer): string | undefined {
  if (offer.taken) return offer.price ? 'Sold' : 'Done';
  const reason = whyNotTake(run, offer, choicesFor(run, offer)?.[0]);
  if (reason === 'notEnoughGold') return `${(offer.price ?? 0) - run.gold} short`;
  if (reason === 'unhurt') return 'Not hurt';
  if (reason === 'chooseToSharpen') return 'All sharp';
  return reason && refuse(reason).message;
}

export function Offers({ run, offers, chosen, onChoose }: Props): ReactNode {
  if (offers.length === 0) return <p className="panel glass">There is nothing here for this hero.</p>;
  return (
    <div className={styles.hand}>
      {[...offers.entries()].map(([place, offer]) => (
        <OfferCard
          key={place}
          place={place}
          price={offer.price}
          bar={barOf(run, offer)}
          chosen={place === chosen}
          onChoose={onChoose && (() => onChoose(place))}
        >
          <OfferFace run={run} offer={offer} />
        </OfferCard>
      ))}
    </div>
  );
}
