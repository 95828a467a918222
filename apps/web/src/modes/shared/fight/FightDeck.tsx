import {
  type Action,
  type ActionId,
  describeAction,
  type Fight,
  type FightRules,
  foreseeSpend,
  loadoutOf,
  type Spend,
} from '@lairlands/core/fight';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { useSession, useShown } from '../../../match/session/useSession.ts';
import { useOnShow } from '../../../match/show/useOnShow.ts';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { ActionCard } from '../dice/ActionCard.tsx';
import { ACTION_KEYS, dieOn } from '../dice/actionLooks.ts';
import { spendsOf } from '../dice/choice.ts';
import { endingOf } from '../dice/ending.ts';
import { commonGist, gistOfSpend, type Point } from '../dice/gist.ts';
import { hindranceOf } from '../dice/hindranceOf.ts';
import { type Handling, Tray } from '../dice/Tray.tsx';
import { useKeptFocus } from '../dice/useKeptFocus.ts';
import cards from './DeckCard.module.css';
import styles from './FightDeck.module.css';
import { pointing } from './pointing.ts';
import type { Hand } from './useHand.ts';

interface Props {
  readonly rules: FightRules;
  readonly fight: Fight;
  readonly sealed: ActionId | undefined;
  /** Without it the deck is only to be looked at. */
  readonly hand: Hand | undefined;
  /** The spends of a hint. */
  readonly advice?: readonly Spend[];
}

/** More dice than this in a round need a row of their own on a phone. */
const FEW_DICE = 4;

function gistOf(
  rules: FightRules,
  fight: Fight,
  { weighed }: Hand,
  { id }: Action,
): Point[] | false | undefined {
  if (weighed.die === undefined) return undefined;
  const spends = spendsOf(rules, fight, { ...weighed, action: id });
  return (
    spends.length > 0 &&
    commonGist(spends.map((spend) => gistOfSpend(rules, fight, foreseeSpend(rules, fight, spend))))
  );
}

/** The dice, the actions, and the buttons that end a round or take a die back. */
export function FightDeck({ rules, fight, sealed, hand, advice }: Props): ReactNode {
  const { actions } = loadoutOf(rules, fight.hero);
  const live = useShown(
    ({ viewerState: { chronicle }, history }) =>
      chronicle.length > history && !['tookBack', 'undone'].includes(chronicle.at(-1)?.type ?? ''),
  );
  const onShow = useOnShow();
  const [advised] = advice ?? [];
  // A die that is spent takes the keyboard's focus with it.
  const keptFocus = useKeptFocus('[data-tray] button, [data-end]');

  const handlingOf = (own: Hand, die: number): Handling => ({
    chosen: own.choice.die === die,
    unfit: own.choice.action !== undefined && spendsOf(rules, fight, { ...own.choice, die }).length === 0,
    advised: advised !== undefined && fight.dice.indexOf(advised.die) === die,
    tap: () => own.pressDie(die),
    lift: () => own.lift(die),
    pass: own.point,
    drop: own.drop,
  });
  return (
    <div
      {...keptFocus}
      className={styles.deck}
      style={{ '--cards': actions.length } as CSSProperties}
      data-slim={onShow || undefined}
      data-many={fight.dice.length > FEW_DICE || undefined}
    >
      <Tray
        dice={fight.dice}
        roll={fight.round}
        rolling={fight.unrolled > 0 && fight.result === 'undecided'}
        tumbling={live}
        handlingOf={hand && ((die) => handlingOf(hand, die))}
      />
      <fieldset className={styles.actions} aria-label="Actions">
        {actions.map((action, index) => (
          <ActionCard
            key={action.id}
            className={cards.card}
            action={action}
            hero={fight.hero.kind}
            text={describeAction(rules, action)}
            die={dieOn(action, fight.spent)}
            hindrance={hindranceOf(fight, action, sealed === action.id)}
            gist={fight.dice.length > 0 && hand && gistOf(rules, fight, hand, action)}
            button={
              hand && {
                hotkey: ACTION_KEYS[index],
                'aria-pressed': hand.choice.action === action.id,
                onClick: () => hand.pressAction(action.id),
                ...pointing(hand, { action: action.id }),
                ...{
                  'data-action': action.id,
                  'data-weighed': hand.previews[0]?.spend.action === action.id || undefined,
                  'data-advised': advised?.action === action.id || undefined,
                },
              }
            }
          />
        ))}
      </fieldset>
      {hand && <RoundButtons rules={rules} fight={fight} hand={hand} advised={advice?.length === 0} />}
    </div>
  );
}

function RoundButtons(props: Pick<Props, 'rules' | 'fight'> & { hand: Hand; advised: boolean }): ReactNode {
  const { rules, fight, hand, advised } = props;
  const { playback } = useSession();
  const playing = useShown((shown) => shown.playing);
  const { cost, result } = endingOf(rules, fight);
  const lethal = hand.open && result === 'lost';
  return (
    <div className={styles.buttons}>
      <KeyButton
        hotkey="Z"
        className={clsx(styles.undo, 'button')}
        aria-label="Undo"
        aria-disabled={!hand.mayUndo}
        onClick={hand.undo}
      >
        <Icon name="undo" /> <span>Undo</span>
      </KeyButton>
      <KeyButton
        hotkey={playing ? 'X' : 'E'}
        className={clsx(styles.end, 'button', !playing && 'main')}
        aria-disabled={!playing && !hand.open}
        data-end={lethal ? 'lethal' : ''}
        data-advised={advised || undefined}
        onClick={playing ? () => playback.skipAhead() : hand.endRound}
      >
        <span>
          {playing ? 'Skip' : hand.warned ? 'End anyway' : 'End round'}{' '}
          {hand.open && (
            <span className={styles.cost}>
              {lethal ? (
                <>
                  <Icon name="slain" /> and fall
                </>
              ) : (
                `and lose ${cost || 'no'} HP`
              )}
            </span>
          )}
        </span>
      </KeyButton>
    </div>
  );
}
