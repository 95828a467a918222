import { sideOf } from '@lairlands/core/conquest';
import { poolDuelRulesOf, withinReach } from '@lairlands/core/duel/pool';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { useShown } from '../../../match/session/useSession.ts';
import type { Choice } from '../../shared/dice/choice.ts';
import { type Handling, Tray } from '../../shared/dice/Tray.tsx';
import type { PoolState } from '../editions.ts';
import type { Coach } from './Coach.ts';
import { Fuse } from './Fuse.tsx';
import { type Card, facesOfCard } from './holding.ts';
import styles from './Pool.module.css';
import { PoolPrompt } from './PoolPrompt.tsx';
import { Threat } from './Threat.tsx';
import { TurnOrder } from './TurnOrder.tsx';
import type { Cue } from './takeCues.ts';
import type { Holding } from './useHolding.ts';

interface Props {
  readonly state: PoolState;
  readonly holding: Holding;
  readonly cue: Cue | undefined;
  readonly coach: Coach | undefined;
}

/** The dice that both heroes take from, with a line over them and the order of the takes under them. */
export function Pool({ state, holding, cue, coach }: Props): ReactNode {
  const { view, viewer, chronicle } = state;
  const { game: duel } = view;
  const live = useShown(({ history }) => chronicle.length > history);
  const { held } = holding;
  const usable = held.card
    ? facesOfCard(poolDuelRulesOf(duel), duel, held.card)
    : withinReach(duel, duel.active);
  // A take that is only wound up for is not in the position yet, but its die has left.
  const leaving = cue?.serial === chronicle.length ? duel.dice.lastIndexOf(cue.take.die) : undefined;
  const cardOf = (over: Choice | undefined): Card | undefined =>
    over?.action && viewer !== 'spectator' ? { seat: viewer, action: over.action } : undefined;

  const handlingOf = (die: number): Handling => {
    const face = duel.dice[die] ?? 0;
    const { onPointerMove, ...pointing } = holding.handlersOf({ die });
    return {
      chosen: held.die === die,
      unfit: !usable.includes(face),
      advised: coach?.dice?.includes(face) === true,
      tag: <Threat state={state} die={face} />,
      // A drag has the button's own moves.
      button: {
        ...pointing,
        onPointerEnter: onPointerMove,
        className: die === leaving ? styles.gone : undefined,
      },
      tap: () => holding.pressDie(die),
      lift: () => holding.lift(die),
      pass: (over) => holding.point({ card: cardOf(over) }),
      drop: (over) => holding.drop(cardOf(over)),
    };
  };
  return (
    <section
      className={clsx(styles.pool, sideOf(duel.active))}
      style={{ '--dice': duel.dice.length } as CSSProperties}
      aria-label="Pool"
      data-own={view.place ? '' : undefined}
    >
      <Fuse view={view} />
      <PoolPrompt state={state} holding={holding} coach={coach} />
      <Tray dice={duel.dice} roll={`${duel.bout} ${duel.pool}`} tumbling={live} handlingOf={handlingOf} />
      <TurnOrder
        state={state}
        after={holding.weighed.card?.seat === duel.active ? holding.forecast?.duel : undefined}
      />
    </section>
  );
}
