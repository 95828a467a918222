import { type Conquest, SIDES, type Side } from '@lairlands/core/conquest';
import { isMilitary, unitsOf } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { Score } from '../glory/Score.tsx';
import { bySide } from '../glory/standing.ts';
import styles from './Tape.module.css';

interface Measure {
  readonly name: string;
  /** Each side's card has it too, so a phone leaves it out. */
  readonly repeated?: true;
  of(state: Conquest, side: Side): number;
}

const MEASURES: readonly Measure[] = [
  { name: 'Glory', repeated: true, of: ({ sides }, side) => sides[side].glory },
  { name: 'Gold', repeated: true, of: ({ sides }, side) => sides[side].gold },
  { name: 'Army', of: (state, side) => unitsOf(state, side).filter(isMilitary).length },
  {
    name: 'Cities',
    of: ({ cities }, side) => Object.values(cities).filter((city) => city?.owner === side).length,
  },
  { name: 'Arts', of: ({ sides }, side) => sides[side].arts?.length ?? 0 },
];

/** The tale of the tape: what each side has, side by side. Through a side's eyes there is none, since fog hides half. */
export const Tape = memo(function Tape({
  state,
  className,
}: {
  state: Conquest;
  className?: string;
}): ReactNode {
  if (state.seenBy) return null;
  return (
    <ul className={clsx(styles.tape, 'panel glass', className)} aria-label="The sides compared">
      {MEASURES.map(({ name, repeated, of }) => {
        const scores = bySide((side) => of(state, side));
        return (
          <li key={name} className={clsx(repeated && styles.repeated)}>
            <span>{name}</span>
            <span className={styles.shares}>
              {SIDES.map((side) => (
                <i key={side} className={side} style={{ flexGrow: scores[side] }} />
              ))}
            </span>
            <Score scores={scores} reader={undefined} />
          </li>
        );
      })}
    </ul>
  );
});
