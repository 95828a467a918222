import type { Sequel } from '@lairlands/bots/duel';
import { capitalised, type Seat } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import { foreseeTake, heroAt, type PoolDuel, poolDuelRulesOf } from '@lairlands/core/duel/pool';
import { CONDITIONS } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Portrait } from '../../../art/Portrait.tsx';
import { Die } from '../../shared/dice/Die.tsx';
import tones from '../../shared/dice/Tone.module.css';
import styles from './Comparison.module.css';
import { betterTakeOf, estimateText, titleOf, whyItMattered } from './reviewWords.ts';
import type { CostlyTake } from './useReview.ts';

type Names = readonly (string | undefined)[];

/** A position, with the take that was made beside the better one, and what each leads to. */
export function Comparison({ costly, names }: { costly: CostlyTake; names: Names }): ReactNode {
  const { duel, take, timedOut } = costly;
  const [playedAt, betterAt] = [take, betterTakeOf(costly)].map(({ die }) => duel.dice.indexOf(die));
  return (
    <article className={styles.comparison}>
      <div className={styles.position}>
        <h3 className="label">
          Bout {duel.bout} · pool {duel.pool}
        </h3>
        <Vitals duel={duel} seat={duel.active} names={names} />
        <p className={styles.dice}>
          {[...duel.dice.entries()].map(([place, face]) => (
            <span
              key={place}
              data-way={place === betterAt ? 'better' : place === playedAt ? 'played' : undefined}
            >
              <Die face={face} />
            </span>
          ))}
        </p>
        <Vitals duel={duel} seat={1 - duel.active} names={names} />
      </div>
      <p className={styles.why}>
        {timedOut && <b>Time ran out, so the clock made this take. </b>}
        {whyItMattered(costly, names[1 - duel.active])}
      </p>
      <Way
        way="played"
        title={timedOut ? 'Out of time' : 'Played'}
        from={duel}
        sequel={costly.played}
        names={names}
      />
      <Way way="better" title="Better" from={duel} sequel={costly.better} names={names} />
    </article>
  );
}

interface WayProps {
  readonly way: 'played' | 'better';
  readonly title: string;
  readonly from: PoolDuel;
  readonly sequel: Sequel;
  readonly names: Names;
}

/** Each take with the HP that it costs the other hero at once. */
function withDamage(from: PoolDuel, { takes }: Sequel): (Sequel['takes'][number] & { damage: number })[] {
  let duel = from;
  return takes.map((take) => {
    const before = heroAt(duel, 1 - take.who);
    duel = foreseeTake(poolDuelRulesOf(duel), duel, take).duel;
    return { ...take, damage: before.hp - heroAt(duel, 1 - take.who).hp };
  });
}

function Way({ way, title, from, sequel, names }: WayProps): ReactNode {
  return (
    <div className={styles.way} data-way={way}>
      <h4 className="display">{title}</h4>
      <ol>
        {[...withDamage(from, sequel).entries()].map(([place, take]) => (
          <li key={place}>
            <Face duel={from} seat={take.who} names={names} /> <Die face={take.die} />{' '}
            <span>{titleOf(from, take.who, take)}</span>{' '}
            {take.damage > 0 && (
              <span className={styles.damage}>
                −{take.damage}
                <span className="unseen"> HP</span>
              </span>
            )}
          </li>
        ))}
      </ol>
      <div className={styles.end}>
        <Vitals duel={sequel.end} seat={from.active} names={names} />
        <Vitals duel={sequel.end} seat={1 - from.active} names={names} />
      </div>
      <b>{estimateText(sequel, from.active)}</b>
    </div>
  );
}

interface HeroProps {
  readonly duel: PoolDuel;
  readonly seat: Seat;
  readonly names: Names;
}

function Face({ duel, seat, names }: HeroProps): ReactNode {
  return (
    <>
      <Portrait kind={heroAt(duel, seat).kind} tint={sideOf(seat)} />
      <span className="unseen">{names[seat] ?? 'You'}:</span>
    </>
  );
}

function Vitals(props: HeroProps): ReactNode {
  const hero = heroAt(props.duel, props.seat);
  const marks = (['guard', ...CONDITIONS] as const).filter((mark) => hero[mark] > 0);
  return (
    <p className={styles.vitals}>
      <Face {...props} />{' '}
      <span>
        <b>{hero.hp} HP</b>{' '}
        {marks.map((mark) => (
          <span
            key={mark}
            className={clsx(styles.mark, tones.toned)}
            data-tone={mark}
            title={capitalised(mark)}
          >
            <Icon name={mark} />
            <span className="unseen">{capitalised(mark)}</span> {hero[mark]}{' '}
          </span>
        ))}
      </span>
    </p>
  );
}
