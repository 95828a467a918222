import type { Conquest, Gift, Side } from '@lairlands/core/conquest';
import { describePerk } from '@lairlands/core/conquest/arts';
import { narrate } from '@lairlands/core/conquest/chronicle';
import { forayRulesOf, giftsOnOffer } from '@lairlands/core/conquest/orders';
import { type Action, describeAction, plainActionOf } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Portrait } from '../../../art/Portrait.tsx';
import { useFreshEvents } from '../../../match/session/useSession.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { ActionFace } from '../../shared/dice/ActionFace.tsx';
import { conditionsIn, Meaning } from '../../shared/dice/Meaning.tsx';
import type { Command } from '../useCommand.ts';
import styles from './GiftChoice.module.css';

/** The choice of a hero's gift. It opens when a lair is won, and waits behind a button if it is put off. */
export function GiftChoice({ command }: { command: Command }): ReactNode {
  const { state, side, mayOrder } = command;
  return (
    side &&
    mayOrder &&
    !state.foray &&
    giftsOnOffer(state, side).length > 0 && <Offer command={command} side={side} />
  );
}

function Offer({ command: { state, give }, side }: { command: Command; side: Side }): ReactNode {
  const last = useFreshEvents().at(-1)?.event;
  const reward = last?.type === 'rewarded' && last.deed === 'lair' && narrate(last, state, side);
  const [opened, setOpened] = useState<'unasked' | 'asked' | undefined>(reward ? 'unasked' : undefined);
  const { hero, gifts = [] } = state.sides[side];
  const close = (): void => setOpened(undefined);
  return (
    <>
      <button type="button" className={clsx('button', styles.giftCall)} onClick={() => setOpened('asked')}>
        <Portrait kind={hero.kind} tint={side} /> Choose a gift
      </button>
      {opened && (
        <Dialog
          label="Choose a gift"
          className={styles.giftChoice}
          unasked={opened === 'unasked'}
          onClose={close}
        >
          <header>
            <Portrait kind={hero.kind} tint={side} />
            <h2>{opened === 'unasked' ? 'The lair is yours' : 'Choose a gift'}</h2>
            <p>
              {opened === 'unasked' && reward} <b>{hero.name}</b> keeps one of these for level{' '}
              {gifts.length + 1}.
            </p>
          </header>
          <div className={styles.gifts}>
            {giftsOnOffer(state, side).map((gift) => (
              <button
                key={gift.technique}
                type="button"
                className={styles.gift}
                onClick={() => {
                  close();
                  give({ type: 'grow', gift: gift.technique });
                }}
              >
                <GiftFace state={state} side={side} gift={gift} />
              </button>
            ))}
          </div>
          <Meanings state={state} side={side} />
          <button type="button" className="button" onClick={close}>
            Choose later
          </button>
        </Dialog>
      )}
    </>
  );
}

function actionOfGift(state: Conquest, side: Side, { technique }: Gift): Action {
  return plainActionOf(forayRulesOf(state).cards, state.sides[side].hero.kind, technique);
}

/** A gift is kept for good, and may name a condition that the player has never met. */
function Meanings({ state, side }: { state: Conquest; side: Side }): ReactNode {
  const { cards } = forayRulesOf(state);
  const conditions = conditionsIn(
    giftsOnOffer(state, side).map((gift) => describeAction(cards, actionOfGift(state, side, gift))),
  );
  return (
    conditions.length > 0 && (
      <div className={styles.meanings}>
        {conditions.map((condition) => (
          <Meaning key={condition} condition={condition} />
        ))}
      </div>
    )
  );
}

function GiftFace({ state, side, gift }: { state: Conquest; side: Side; gift: Gift }): ReactNode {
  const { cards } = forayRulesOf(state);
  const action = actionOfGift(state, side, gift);
  return (
    <ActionFace action={action}>
      <span className={styles.boon}>
        <b>
          <Icon name="flag" /> On the map
        </b>{' '}
        {describePerk(gift.perk)}
      </span>{' '}
      <span className={styles.boon}>
        <b>
          <Icon name="die" /> In a lair
        </b>{' '}
        {describeAction(cards, action)}
      </span>
    </ActionFace>
  );
}
