import type { StagePose } from '@lairlands/art/frames';
import type { BattleResult } from '@lairlands/core/battle';
import type { Side } from '@lairlands/core/conquest';
import { type ReactNode, useState } from 'react';
import { Backdrop } from '../../art/Backdrop.tsx';
import type { Line } from '../../match/Chronicle.tsx';
import { useFreshEvents, useSeated } from '../../match/session/useSession.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { lastExchange } from '../shared/battle/exchange.ts';
import { Sprite } from '../shared/battle/Sprite.tsx';
import styles from './FightResult.module.css';

const ENDINGS: Partial<Record<BattleResult, { title: string; hero: StagePose; monster: StagePose }>> = {
  won: { title: 'The lair is yours', hero: 'cheer', monster: 'down' },
  lost: { title: 'Your hero has fallen', hero: 'down', monster: 'cheer' },
  drawn: { title: 'The fight is broken off', hero: 'guard', monster: 'guard' },
};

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
  const [end] = useFreshEvents().flatMap(({ serial, event }) =>
    serial > read &&
    event.type === 'fought' &&
    event.unit.side === side &&
    event.blow.type === 'battleEnded' &&
    ENDINGS[event.blow.result]
      ? [{ serial, result: event.blow.result }]
      : [],
  );
  const ending = end && ENDINGS[end.result];
  if (!end || !ending || view.game?.fight) return null;
  const fought = chronicle.slice(0, end.serial + 1);
  const monster = fought.findLast((event) => event.type === 'fightBegan')?.kind;
  const hero = view.game?.sides[side].hero.kind;
  const words = (from?: number, to?: number): string =>
    lines
      .slice(from, to)
      .map((line) => line?.text ?? '')
      .join(' ');
  const close = (): void => setRead(end.serial);
  return (
    <Dialog label="The end of the fight" className={styles.fightResult} unasked onClose={close}>
      {monster && hero && (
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
        <span className="muted">{words(lastExchange(fought, 'hero')[0]?.serial, end.serial)}</span>{' '}
        {words(end.serial)}
      </p>
      <button type="button" className="button main" onClick={close}>
        Continue
      </button>
    </Dialog>
  );
}
