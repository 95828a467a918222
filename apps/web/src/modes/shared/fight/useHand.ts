import {
  type ActionId,
  type Fight,
  type FightRules,
  foreseeSpend,
  legalSpends,
  type Spend,
  type Who,
} from '@lairlands/core/fight';
import { useEffect, useState } from 'react';
import { hotkeyOf } from '../../../browser/hotkeyOf.ts';
import {
  aimed,
  type Choice,
  type Pressed,
  plainActionOf,
  pressAction,
  pressDie,
  pressFighter,
  spendsOf,
} from '../dice/choice.ts';
import { endingOf } from '../dice/ending.ts';

/** A spend that is being weighed, and the fight as it would leave it. */
export interface Preview {
  readonly spend: Spend;
  readonly fight: Fight;
}

/** What the player has in hand, and all that they can do with it. */
export interface Hand {
  /** Orders are taken: nothing is playing out, and the round has not been ended. */
  readonly open: boolean;
  readonly choice: Choice;
  /** The choice, with whatever is pointed at. */
  readonly weighed: Choice;
  /** One, or one for each monster while a target is wanted. */
  readonly previews: readonly Preview[];
  /** Ending the round was asked for, and waits for a second press. */
  readonly warned: boolean;
  readonly mayUndo: boolean;
  point(at: Choice | undefined): void;
  pressDie(index: number): void;
  pressAction(action: ActionId): void;
  pressFighter(who: Who): void;
  lift(index: number): void;
  drop(over: Choice | undefined): void;
  undo(): void;
  endRound(): void;
}

/** How a mode takes the orders of a fight. */
export interface FightOrders {
  readonly canUndo: boolean;
  give(order: ({ type: 'spend' } & Spend) | { type: 'undo' } | { type: 'endRound' }): Promise<unknown>;
}

/** What is held belongs to one position, and only a marked target outlasts it. */
interface Held {
  readonly at: string;
  readonly choice: Choice;
  readonly warned?: boolean;
}

export function useHand(
  rules: FightRules,
  fight: Fight,
  playing: boolean,
  { canUndo, give }: FightOrders,
): Hand {
  const at = `${fight.round} ${fight.spent.length}`;
  const [held, setHeld] = useState<Held>({ at, choice: {} });
  const [pointed, setPointed] = useState<Choice>();
  const [ending, setEnding] = useState(false);
  useEffect(() => {
    const clear = (event: KeyboardEvent): void => {
      if (event.key === 'Escape') setHeld({ at: '', choice: {} });
      // What a resting mouse points at is not what a shortcut would do.
      if (hotkeyOf(event)) setPointed(undefined);
    };
    addEventListener('keydown', clear);
    return () => removeEventListener('keydown', clear);
  }, []);

  const open = !playing && !ending && fight.result === 'undecided';
  const { target } = held.choice;
  const marked = typeof target === 'number' && fight.foes[target]?.hp ? target : undefined;
  const choice: Choice = open ? { ...(held.at === at && held.choice), target: marked } : {};
  const warned = open && held.at === at && held.warned === true;
  const mayUndo = open && canUndo;
  const pointing = aimed(fight, { ...choice, ...(open && pointed) });
  const named = pointing.target === 'hero' ? undefined : pointing.action;
  const weighed = { ...pointing, action: named ?? plainActionOf(rules, fight, pointing) };

  const take = ({ choice: next, spend }: Pressed): void => {
    if (!open) return;
    setHeld({ at, choice: next });
    if (!spend) return;
    setPointed(undefined);
    void give({ type: 'spend', ...spend });
  };
  return {
    open,
    choice,
    weighed,
    previews: spendsOf(rules, fight, weighed).map((spend) => ({
      spend,
      ...foreseeSpend(rules, fight, spend),
    })),
    warned,
    mayUndo,
    point: setPointed,
    pressDie: (index) => take(pressDie(rules, fight, choice, index)),
    pressAction: (action) => take(pressAction(rules, fight, choice, action)),
    pressFighter: (who) => take(pressFighter(rules, fight, choice, who, pointed?.target === who)),
    lift: (die) => {
      const fits = spendsOf(rules, fight, { ...choice, die }).length > 0;
      take({ choice: { ...choice, die, action: fits ? choice.action : undefined } });
    },
    drop: (over) => {
      setPointed(undefined);
      if (over?.action) take(pressAction(rules, fight, { ...choice, action: undefined }, over.action));
      else if (over?.target !== undefined) take(pressFighter(rules, fight, choice, over.target, true));
    },
    undo: () => {
      if (!mayUndo) return;
      take({ choice: { target: marked } });
      void give({ type: 'undo' });
    },
    endRound: () => {
      if (!open) return;
      const { result } = endingOf(rules, fight);
      const wasteful = result !== 'won' && legalSpends(rules, fight).length > 0;
      const asks = !warned && (wasteful || (result === 'lost' && mayUndo));
      setHeld({ at, choice: { target: marked }, warned: asks });
      if (asks) return;
      setEnding(true);
      void give({ type: 'endRound' }).then(() => setEnding(false));
    },
  };
}
