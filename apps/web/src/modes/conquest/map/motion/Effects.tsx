import { heroProfile } from '@lairlands/core/battle';
import type { Conquest, Figure } from '@lairlands/core/conquest';
import { type Coord, xOf } from '@lairlands/core/conquest/map';
import { clsx } from 'clsx';
import { type CSSProperties, Fragment, memo, type ReactNode } from 'react';
import { wholeChange } from '../../wholeChange.ts';
import { shift, spotOf } from '../geometry.ts';
import { Ghost } from '../pieces/Ghost.tsx';
import { type Beat, flightMs, leadOf, WINDUP_MS } from './beats.ts';
import styles from './Effects.module.css';

const SPARKS = [0, 1, 2, 3, 4, 5, 6, 7];

type Hue = 'wound' | 'heal' | 'spoils' | 'dust' | 'blue' | 'red';

/** Arrows, sparks, rising numbers and the fallen. Each plays once, when its event arrives. */
export const Effects = memo(function Effects({
  state,
  beats,
}: {
  state: Conquest;
  beats: readonly Beat[];
}): ReactNode {
  return beats.map((beat) => <Fragment key={beat.serial}>{effectOf(beat, state)}</Fragment>);
});

function effectOf({ event, wait }: Beat, state: Conquest): ReactNode {
  const impact = wait + leadOf(event);
  switch (event.type) {
    case 'struck':
      return (
        <>
          {missile(event.unit, event.target.at, wait)}
          {spot(
            event.target.at,
            impact,
            'wound',
            burst(),
            words(`−${wholeChange(event.hp + event.amount, event.hp)}`),
          )}
        </>
      );
    case 'shotWide':
      return missile(event.unit, event.at, wait);
    case 'heroSkill':
      return spot(
        event.unit.at,
        wait,
        'spoils',
        ripple(),
        banner(heroProfile(state.sides[event.unit.side].hero.kind).skill.name),
      );
    case 'mended':
    case 'rested':
      return spot(
        event.unit.at,
        wait,
        'heal',
        event.type === 'mended' && burst(),
        words(`+${wholeChange(event.hp - event.amount, event.hp)}`),
      );
    case 'rewarded':
      return spot(
        event.at,
        wait + 500,
        'spoils',
        words(event.glory ? `+${event.glory} glory` : `+${event.gold} gold`),
      );
    case 'killed':
    case 'deserted':
    case 'disbanded':
    case 'retired':
      return spot(
        event.unit.at,
        wait,
        'dust',
        <span className={event.type === 'killed' ? styles.fxFall : styles.fxLeave}>
          <Ghost state={state} unit={event.unit} pose={event.type === 'killed' ? 'hurt' : 'idle'} />
        </span>,
        ripple(),
      );
    case 'founded':
      return spot(
        event.unit.at,
        wait,
        event.unit.side,
        ripple(),
        burst(),
        banner(`${event.city} is founded`),
      );
    case 'cityTaken':
      return spot(event.at, wait, event.side, ripple(), burst(), banner(`${event.name} is taken`));
    case 'shrineTaken':
      return spot(event.at, wait, event.side, ripple(), burst(), banner('A shrine is won'));
    case 'besieged':
      return spot(event.at, wait, 'wound', ripple(), banner('Under siege'));
    case 'lairOpened':
      return spot(event.at, wait, 'wound', ripple(), banner('The seal breaks'));
    case 'improved':
      return spot(event.unit.at, wait, 'dust', burst());
    case 'recruited':
    case 'heroReturned':
    case 'sighted':
      return spot(event.unit.at, wait, event.unit.side, ripple());
    default:
      return null;
  }
}

function spot(at: Coord, wait: number, hue: Hue, ...parts: ReactNode[]): ReactNode {
  const style = { translate: shift(spotOf(at)), '--wait': `calc(${wait}ms * var(--tempo))` } as CSSProperties;
  return (
    <div className={styles.fxSpot} data-hue={hue} style={style}>
      {[...parts.entries()].map(([index, part]) => (
        <Fragment key={index}>{part}</Fragment>
      ))}
    </div>
  );
}

function missile({ at, kind }: Figure, target: Coord, wait: number): ReactNode {
  const ms = flightMs(at, target);
  if (ms === 0) return null;
  const [from, to] = [spotOf(at), spotOf(target)];
  const [x, y] = [to.x - from.x, to.y - from.y];
  const lob = xOf(target) < xOf(at) ? -45 : 45;
  const flight = {
    '--flight': `calc(${ms}ms * var(--tempo))`,
    offsetPath: `path("M0 0Q${x / 2 + (y * lob) / 200} ${y / 2 - Math.abs(x) / 4} ${x} ${y}")`,
  } as CSSProperties;
  return spot(
    at,
    wait + WINDUP_MS,
    'spoils',
    <i className={clsx(styles.fxMissile, kind === 'hero' && styles.bolt)} style={flight} />,
  );
}

function burst(): ReactNode {
  return SPARKS.map((spark) => (
    <i key={spark} className={styles.fxSpark} style={{ rotate: `${spark * 45 + 20}deg` }} />
  ));
}

function ripple(): ReactNode {
  return <i className={styles.fxRipple} />;
}

function words(text: string): ReactNode {
  return <b className={styles.fxWords}>{text}</b>;
}

function banner(text: string): ReactNode {
  return <b className={styles.fxBanner}>{text}</b>;
}
