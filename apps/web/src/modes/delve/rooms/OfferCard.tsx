import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import styles from './OfferCard.module.css';

interface Props {
  /** From 0. It gives the card its key, and its turn to appear. */
  readonly place: number;
  readonly price?: number;
  /** Why it cannot be chosen. */
  readonly bar?: string;
  readonly chosen?: boolean;
  /** Without it the card is only shown. */
  readonly onChoose?: () => void;
  readonly children: ReactNode;
}

/** One of a room's choices. */
export function OfferCard({ place, price, bar, chosen, onChoose, children }: Props): ReactNode {
  const looks = {
    className: styles.offerCard,
    style: { '--place': place } as CSSProperties,
    'data-barred': bar !== undefined || undefined,
    'data-chosen': chosen || undefined,
  };
  const content = (
    <>
      {children}{' '}
      {(price !== undefined || bar) && (
        <span className={styles.terms}>
          {price !== undefined && (
            <b>
              <Icon name="gold" /> {price} <span className="unseen">gold.</span>
            </b>
          )}{' '}
          {bar && <small>{bar}</small>}
        </span>
      )}
      {chosen && <span className={clsx(styles.chosenMark, 'display')}>Chosen</span>}
    </>
  );
  if (!onChoose) return <div {...looks}>{content}</div>;
  return (
    <KeyButton
      {...looks}
      hotkey={String(place + 1)}
      aria-disabled={bar !== undefined || undefined}
      onClick={bar === undefined ? onChoose : undefined}
    >
      {content}
    </KeyButton>
  );
}
