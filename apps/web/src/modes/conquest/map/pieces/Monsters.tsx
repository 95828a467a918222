import { type Conquest, lairHP } from '@lairlands/core/conquest';
import { type Coord, xOf } from '@lairlands/core/conquest/map';
import { wildRow, wildsOf } from '@lairlands/core/conquest/wilds';
import { memo, type ReactNode } from 'react';
import type { Beat } from '../motion/beats.ts';
import { gestureOf, originOf } from '../motion/gestures.ts';
import { looksOfMonster } from './looksOf.ts';
import { Piece } from './Piece.tsx';
import { asideInFile, sizeOfWild } from './stanceOf.ts';

const ALONE = { x: 0, y: 14, rank: 0, shown: true, stack: 1 };

/** The monsters in their lairs, the raiders and the Dragon. */
export const Monsters = memo(function Monsters({
  state,
  beats,
}: {
  state: Conquest;
  beats: readonly Beat[];
}): ReactNode {
  const { terrain, foray, round } = state;
  const facingOf = (at: Coord, to = at): 'left' | 'right' =>
    (xOf(to) - xOf(at) || terrain.length - 2 * xOf(at)) > 0 ? 'right' : 'left';
  return (
    <>
      {Object.entries(state.lairs).map(([at, { monster, opens }]) => {
        const { kind } = monster;
        const { hp } = (foray?.lair === at && foray.fight.foes[0]) || monster;
        return (
          <Piece
            key={at}
            {...ALONE}
            {...looksOfMonster(kind)}
            terrain={terrain}
            at={at}
            scale={0.8}
            base={undefined}
            facing={facingOf(at)}
            health={hp / lairHP(state, kind)}
            sealedUntil={opens > round ? opens : undefined}
            gesture={gestureOf({ kind, at }, beats)}
          />
        );
      })}
      {wildsOf(state).map(({ kind, at, to, hp }) => (
        <Piece
          key={`${kind} ${at}`}
          {...ALONE}
          {...looksOfMonster(kind)}
          terrain={terrain}
          at={at}
          x={kind === 'dragon' ? 0 : asideInFile(state, at)}
          scale={sizeOfWild(kind)}
          base="plain"
          raiding={kind !== 'dragon'}
          facing={facingOf(at, to)}
          health={hp / wildRow(state, kind).hp}
          origin={originOf({ kind, at }, beats)}
          gesture={gestureOf({ kind, at }, beats)}
        />
      ))}
    </>
  );
});
