import type { StagePose } from '@lairlands/art/frames';
import type { MatchEvent } from '@lairlands/core';
import type { BattleResult } from '@lairlands/core/battle';
import { type Conquest, rulesOf, type Side } from '@lairlands/core/conquest';
import { type ReactNode, useState } from 'react';
import { Backdrop } from '../../art/Backdrop.tsx';
import type { Line } from '../../match/Chronicle.tsx';
import { useFreshEvents, useSeated } from '../../match/session/useSession.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { lastExchange } from '../shared/battle/exchange.ts';
import { Sprite } from '../shared/battle/Sprite.tsx';
import { isOpening } from '../shared/fight/framesOfFight.ts';
import styles from './FightResult.module.css';
import { describeRounds } from './foray/promptOfForay.ts';

const ENDINGS: Partial<Record<BattleResult, { title: string; hero: StagePose; monster: StagePose }>> = {
  won: { title: 'The lair is yours', hero: 'cheer', monster: 'down' },
  lost: { title: 'Your hero has fallen', hero: 'down', monster: 'cheer' },
  drawn: { title: 'The fight is broken off', hero: 'guard', monster: 'guard' },
};

/** A foray that runs out of rounds is drawn. One that is left by choice, once new dice are rolled, needs no telling. */
function resultOf(event: MatchEvent, previous: MatchEvent | undefined): BattleResult | undefined {
  if (event.type === 'fought' && event.blow.type === 'battleEnded') return event.blow.result;
  if (event.type === 'diced' && event.blow.type === 'fightEnded') return event.blow.result;
  return event.type === 'withdrew' && previous?.type === 'diced' && previous.blow.type !== 'rolled'
    ? 'drawn'
    : undefined;
}

/** Whether the hero's latest level came with a choice of gifts. */
function earnsGift(state: Conquest, side: Side): boolean {
  const { hero, level = 0 } = state.sides[side];
  return rulesOf(state).forays?.gifts[hero.kind][level - 1] !== undefined;
}

/** Tells the fighter how a lair fight ended, so that a hurried click does not land on the map unawares. */
export function FightResult({
  side,
  lines,
}: {
  side: Side;
  lines: readonly (Line | undefined)[];
}): ReactNode {
  const { chronicle, view } = useSeated<'conquest'>().viewerState;
  const [read, setRead] = useState(-1);
  const [end] = useFreshEvents().flatMap(({ serial, event }) => {
    const result =
      serial > read && 'unit' in event && event.unit.side === side && resultOf(event, chronicle[serial - 1]);
    return result && ENDINGS[result] ? [{ serial, result }] : [];
  });
  const ending = end && ENDINGS[end.result];
  const state = view.game;
  // The choice of a gift tells of the victory itself.
  const tellsOfGift = end?.result === 'won' && state && earnsGift(state, side);
  if (!end || !ending || !state || state.fight || state.foray || tellsOfGift) return null;
  const fought = chronicle.slice(0, end.serial + 1);
  const monster = fought.findLast((event) => event.type === 'fightBegan')?.kind;
  const hero = state.sides[side].hero.kind;
  const words = (from?: number, to?: number): string =>
    lines
      .slice(from, to)
      .map((line) => line?.text ?? '')
      .join(' ');
  const lastBlows = rulesOf(state).forays
    ? fought.findLastIndex((event) => event.type === 'diced' && isOpening(event.blow))
    : lastExchange(fought, 'hero')[0]?.serial;
  const close = (): void => setRead(end.serial);
  return (
    <Dialog label="The end of the fight" className={styles.fightResult} unasked onClose={close}>
      {monster && (
        <div className={styles.tableau}>
          <Backdrop kind={monster} />
          <span>
            <Sprite kind={hero} tint={side} pose={ending.hero} />
          </span>
          <span>
            <Sprite kind={monster} tint="monster" pose={ending.monster} />
          </span>
        </div>
      )}
      <h2 data-ending={end.result}>{ending.title}</h2>
      <p>
        <span className="muted">{words(lastBlows, end.serial)}</span> {words(end.serial)}
        {end.result === 'drawn' && rulesOf(state).forays && ` ${describeRounds(state)}`}
      </p>
      <button type="button" className="button main" onClick={close}>
        Continue
      </button>
    </Dialog>
  );
}
