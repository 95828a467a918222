import type { Seat } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import { duelActionOf, heroAt, type PoolDuel, poolDuelRulesOf } from '@lairlands/core/duel/pool';
import type { CSSProperties, ReactNode } from 'react';
import { poseOf } from '../../shared/battle/acts.ts';
import { FIGHTING_STYLES } from '../../shared/battle/fightingStyles.ts';
import { iconOfAction } from '../../shared/dice/actionLooks.ts';
import { FighterFigure } from '../../shared/dice/FighterFigure.tsx';
import { type Mark, Marks, markOfFighterEvent, wordMark } from '../../shared/dice/Marks.tsx';
import type { PoolState } from '../editions.ts';
import { leftSeat } from '../naming.ts';
import styles from './DuelField.module.css';
import { actOf, befalling, isFromAfar, lightsOn } from './takeCues.ts';
import type { Told } from './takesIn.ts';
import type { Playing } from './useTakeCue.ts';

interface Props {
  readonly state: PoolState;
  readonly seat: Seat;
  readonly playing: Playing;
  readonly winner: Seat | undefined;
}

function marksOf(duel: PoolDuel, seat: Seat, told: Told): Mark[] {
  const marks = befalling(seat, told).map(markOfFighterEvent);
  const { who, action } = told.take;
  if (who !== seat) return marks;
  const { kind } = heroAt(duel, seat);
  const { title, repeats } = duelActionOf(poolDuelRulesOf(duel), kind, action);
  const again = told.events.some(({ type }) => type === 'takesAgain');
  return [
    ...(repeats ? [] : [wordMark(iconOfAction(action, kind), 'stunned', title)]),
    ...marks,
    ...(again ? [wordMark('extraTurn', 'dice', 'Again')] : []),
  ];
}

/** A hero's part in the take that is playing, and the marks that rise from them. */
export function DuellistFigure({ state, seat, playing: { cue, landed }, winner }: Props): ReactNode {
  const { game: duel } = state.view;
  const hero = heroAt(duel, seat);
  const moves = cue?.take.who === seat;
  const act = actOf(duel, seat, cue, winner);
  const bySkill = moves && cue.take.action === 'skill';
  const stance = {
    '--stature': FIGHTING_STYLES[hero.kind].stature,
    '--towards': seat === leftSeat(state) ? 1 : -1,
  } as CSSProperties;
  return (
    <>
      <div className={styles.feet} style={stance} data-moving={moves || undefined}>
        <FighterFigure
          kind={hero.kind}
          tint={sideOf(seat)}
          act={act}
          pose={poseOf(hero.kind, act, bySkill)}
          bySkill={bySkill}
          ranged={moves && isFromAfar(duel, cue)}
          afflicted={winner === undefined ? hero : undefined}
          lights={cue ? lightsOn(duel, seat, cue) : []}
          serial={cue?.serial}
        />
      </div>
      <div className={styles.feet} style={stance} data-marks>
        {landed.map((told) => (
          <Marks key={told.serial} marks={marksOf(duel, seat, told)} />
        ))}
      </div>
    </>
  );
}
