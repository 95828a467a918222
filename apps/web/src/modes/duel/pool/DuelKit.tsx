import type { Seat } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import {
  actionsOf,
  type DuelAction,
  describeDuelAction,
  heroAt,
  isDrafting,
  poolDuelRulesOf,
} from '@lairlands/core/duel/pool';
import type { ActionId } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { useOnShow } from '../../../match/show/useOnShow.ts';
import { ActionCard } from '../../shared/dice/ActionCard.tsx';
import { ACTION_KEYS, dieOn } from '../../shared/dice/actionLooks.ts';
import type { PoolState } from '../editions.ts';
import { leftSeat, ownerOf } from '../naming.ts';
import styles from './DuelKit.module.css';
import { forecastOf, gistOfTake, hindranceOf } from './forecast.ts';
import { isSameCard } from './holding.ts';
import { isBetweenTurns } from './isBetweenTurns.ts';
import { sideName } from './recap.ts';
import type { Cue } from './takeCues.ts';
import type { Holding } from './useHolding.ts';

interface Props {
  readonly state: PoolState;
  readonly seat: Seat;
  readonly holding: Holding;
  readonly cue: Cue | undefined;
  /** What a lesson points at. */
  readonly advised: readonly ActionId[] | undefined;
  readonly className: string | undefined;
}

type CardProps = ComponentProps<typeof ActionCard>;

/** One hero's actions, each with what it would do with the die that is being weighed. */
export function DuelKit({ state, seat, holding, cue, advised, className }: Props): ReactNode {
  const { game: duel } = state.view;
  const rules = poolDuelRulesOf(duel);
  const hero = heroAt(duel, seat);
  const drafting = isDrafting(duel);
  const { held, weighed, forecast, ready } = holding;
  const die = weighed.die === undefined ? undefined : duel.dice[weighed.die];
  const taking = cue?.take.who === seat ? cue.take : undefined;
  const onShow = useOnShow();
  const own = seat === state.viewer;

  const gistOf = ({ id: action }: DuelAction): CardProps['gist'] => {
    if (die === undefined) return undefined;
    const step = forecastOf(rules, duel, seat, { die, action });
    return step !== undefined && gistOfTake(rules, duel, seat, step);
  };
  const buttonOf = ({ id: action }: DuelAction, index: number): CardProps['button'] => {
    const card = { seat, action };
    const chosen = isSameCard(held.card, card);
    const marks = {
      'data-action': own ? action : undefined,
      'data-weighed': forecast && isSameCard(weighed.card, card) ? '' : undefined,
      'data-ready': chosen && ready ? '' : undefined,
      'data-taking': taking?.action === action || undefined,
      'data-advised': advised?.includes(action) || undefined,
    };
    return {
      hotkey: seat === leftSeat(state) ? ACTION_KEYS[index] : undefined,
      'aria-pressed': chosen,
      onClick: (click) => holding.pressCard(card, click),
      ...holding.handlersOf({ card }),
      ...marks,
    };
  };
  return (
    <fieldset
      className={clsx(styles.kit, sideOf(seat), className)}
      aria-label={own ? 'Your actions' : `${sideName(seat)}’s actions`}
      data-on-turn={(seat === duel.active && !isBetweenTurns(duel)) || undefined}
      data-slim={(drafting && duel.bout > 1 && !onShow) || undefined}
      data-tokens={(onShow && held.die === undefined && !advised) || undefined}
    >
      {actionsOf(rules, hero).map((action, index) => (
        <ActionCard
          key={action.id}
          className={styles.card}
          action={action}
          hero={hero.kind}
          text={describeDuelAction(action, { by: ownerOf(state, seat) })}
          die={taking?.action === action.id ? taking.die : dieOn(action, hero.spent)}
          hindrance={hindranceOf(duel, seat, action)}
          gist={gistOf(action)}
          button={drafting ? undefined : buttonOf(action, index)}
        />
      ))}
      {drafting && hero.techniques.length < duel.bout && <p className={styles.vacant}>To be drafted</p>}
    </fieldset>
  );
}
