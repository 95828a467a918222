import { capitalised, type Seat } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import { describeDuelAction, duelActionOf, heroAt, poolDuelRulesOf } from '@lairlands/core/duel/pool';
import type { Technique } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { does } from '../../../match/tableTalk.ts';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { useArming } from '../../../ui/useArming.ts';
import { ActionFace } from '../../shared/dice/ActionFace.tsx';
import { Chip } from '../../shared/dice/Chip.tsx';
import type { PoolState } from '../editions.ts';
import type { Coach } from './Coach.ts';
import styles from './Draft.module.css';
import { draftIn } from './draftIn.ts';
import { meaningsOf } from './meanings.ts';
import { usePoolOrders } from './poolOrders.ts';
import { headStartOf, shortName, tell } from './recap.ts';
import { type Click, useHaste } from './useHaste.ts';
import { usePointed } from './usePointed.ts';

function headingOf(state: PoolState, picker: Seat | undefined): string {
  if (picker === undefined) return 'To arms';
  return picker === state.viewer ? 'Draft a technique' : does(shortName(state, picker), 'draft');
}

/** The techniques that are laid out before a bout. As with a take, a finger or a key chooses one and then confirms. */
export function Draft({ state, coach }: { state: PoolState; coach: Coach | undefined }): ReactNode {
  const { give } = usePoolOrders();
  const { armed } = useArming();
  const haste = useHaste();
  const [held, setHeld] = useState<Technique>();
  const { game: duel, place } = state.view;
  const { pointed, point, handlersOf } = usePointed<Technique>(`${duel.bout}`);
  const { offer, owners, picker, news } = draftIn(state);
  const { kind } = heroAt(duel, duel.active);
  const cards = offer.map((id) => ({ id, action: duelActionOf(poolDuelRulesOf(duel), kind, id) }));
  const chosen = cards.find(({ id }) => place && id === held && !owners.has(id));
  const meanings = new Map(
    cards.flatMap(({ action }) => meaningsOf(action).map((each) => [each.condition, each.text])),
  );

  const press = (technique: Technique, click: Click): void => {
    if (!place || owners.has(technique)) return;
    const sure = armed && (held === technique ? !haste.isHasty(click) : pointed === technique);
    haste.note(click);
    setHeld(technique);
    if (sure) void give({ type: 'draft', technique });
  };
  return (
    <section className={clsx(styles.draft, 'panel glass')} aria-label="Draft" data-own={place && ''}>
      <header>
        <h2>{headingOf(state, picker)}</h2>
        {coach ? (
          coach.says
        ) : (
          <p>{news.map((event) => tell(state, event)).join(' ') || headStartOf(state)}</p>
        )}
      </header>
      <div className={styles.offers}>
        {cards.map(({ id, action }, index) => {
          const owner = owners.get(id);
          return (
            <KeyButton
              key={id}
              hotkey={place && owner === undefined ? String(index + 1) : undefined}
              className={clsx(styles.offer, owner !== undefined && sideOf(owner))}
              style={{ '--n': index } as CSSProperties}
              aria-pressed={chosen?.id === id}
              aria-disabled={!place || owner !== undefined}
              data-offer={owner === undefined ? (picker === undefined ? 'left' : 'open') : 'drafted'}
              data-advised={coach?.actions?.includes(id) || undefined}
              onClick={(click) => press(id, click)}
              // A quick click can come before its move has been drawn, and the card says all there is to know.
              onPointerDown={({ pointerType }) => pointerType === 'mouse' && point(id)}
              {...handlersOf(id)}
            >
              <ActionFace action={action} className={styles.face}>
                {describeDuelAction(action, { by: state.viewer === 'spectator' ? 'watched' : 'duellist' })}
              </ActionFace>
              {meaningsOf(action).map(({ condition, text }) => (
                <small key={condition}>
                  <b>{capitalised(condition)}:</b> {text}
                </small>
              ))}
              {owner !== undefined && (
                <b className={styles.owner}>
                  {owner === state.viewer ? 'Yours' : `${shortName(state, owner)}’s`}
                </b>
              )}
            </KeyButton>
          );
        })}
      </div>
      <footer>
        {[...meanings].map(([condition, text]) => (
          <Chip
            key={condition}
            className={styles.meaning}
            tone={condition}
            heading={capitalised(condition)}
            explanation={<p>{text}</p>}
          >
            <Icon name={condition} /> {capitalised(condition)}?
          </Chip>
        ))}
        {chosen && (
          <KeyButton
            hotkey="T"
            className={clsx(styles.confirm, 'button main')}
            aria-label={`Draft ${chosen.action.title}`}
            onClick={() => give({ type: 'draft', technique: chosen.id })}
          >
            Draft
          </KeyButton>
        )}
      </footer>
    </section>
  );
}
