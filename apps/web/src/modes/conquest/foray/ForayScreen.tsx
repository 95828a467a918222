import { refuse } from '@lairlands/core';
import { type Conquest, type Foray, rulesOf, whyNot } from '@lairlands/core/conquest';
import { forayRulesOf } from '@lairlands/core/conquest/orders';
import type { ReactNode } from 'react';
import type { Seated } from '../../../match/ModeUi.ts';
import { useShown } from '../../../match/session/useSession.ts';
import { TableNotices } from '../../../match/TableNotices.tsx';
import { Field } from '../../shared/fight/Field.tsx';
import { FightDeck } from '../../shared/fight/FightDeck.tsx';
import { FightScreen } from '../../shared/fight/FightScreen.tsx';
import type { Line } from '../../shared/fight/handPrompt.ts';
import { Prompt } from '../../shared/fight/Prompt.tsx';
import { BarButton, RoundBar } from '../../shared/fight/RoundBar.tsx';
import { type FightOrders, useHand } from '../../shared/fight/useHand.ts';
import { useHurry } from '../../shared/fight/useHurry.ts';
import { LairLayer } from '../LairLayer.tsx';
import { useConquestParts } from '../session/conquestParts.ts';
import styles from './Foray.module.css';
import { describeRounds, promptOfForay } from './promptOfForay.ts';

interface Props {
  readonly seated: Seated<'conquest'>;
  readonly state: Conquest;
  readonly foray: Foray;
  /** For a viewer who chose to watch. */
  readonly onBack: (() => void) | undefined;
  /** The guide's. */
  readonly lesson: Line | undefined;
}

/** A lair fight with the dice first, over the whole table. */
export function ForayScreen({ seated, state, foray: { fight, lair }, onBack, lesson }: Props): ReactNode {
  const { orders } = useConquestParts();
  const playing = useShown((shown) => shown.playing);
  const { cards } = forayRulesOf(state);
  // A lair has one monster, so a spend names no target.
  const give: FightOrders['give'] = (order) =>
    orders.give(order.type === 'spend' ? { type: 'spend', die: order.die, action: order.action } : order);
  const own = useHand(cards, fight, playing, { give, canUndo: state.canUndo === true });
  const hand = seated.viewerState.view.place ? own : undefined;
  const undecided = fight.result === 'undecided';
  useHurry(hand !== undefined && playing && undecided);

  const monster = state.lairs[lair]?.monster;
  const barred = whyNot(state, { type: 'withdraw' });
  const mayWithdraw = own.open && !barred;
  const line = hand?.open ? promptOfForay(state, fight, hand, lesson) : undefined;
  const scene = (
    <>
      <RoundBar
        rules={cards}
        fight={fight}
        limit={{ rounds: rulesOf(state).fight.rounds, text: describeRounds(state) }}
      >
        {onBack && <BarButton hotkey="B" icon="overview" label="Back to the map" onClick={onBack} />}
        {hand && undecided && (
          <BarButton
            hotkey="W"
            icon="flee"
            label="Withdraw"
            title={barred && refuse(barred).message}
            aria-disabled={!mayWithdraw}
            onClick={() => mayWithdraw && void orders.give({ type: 'withdraw' })}
          />
        )}
      </RoundBar>
      {monster && (
        <Field
          scene={monster.kind}
          tint={state.active}
          rules={cards}
          fight={fight}
          foreseen={undecided && !playing}
          hand={hand}
        />
      )}
    </>
  );
  return (
    <LairLayer>
      <FightScreen scene={scene} lesson={line?.at}>
        <div className={styles.forayNotices}>
          <TableNotices newsClassName={styles.forayNews} {...seated} />
        </div>
        {hand && <Prompt line={line} />}
        <FightDeck rules={cards} fight={fight} sealed={undefined} hand={hand} />
      </FightScreen>
    </LairLayer>
  );
}
