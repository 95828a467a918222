import { BOT_LEVELS, type BotLevel, capitalised } from '@lairlands/core';
import type { ReactNode } from 'react';
import { Diorama, type Prop } from '../../ui/Diorama.tsx';
import { CardFace } from './CardFace.tsx';

const RETINUES: Record<BotLevel, readonly Prop[]> = {
  squire: [['pieces/unit-warrior-red', 56, 94, 68]],
  knight: [['figures/paladin-red', 56, 96, 84]],
  warlord: [
    ['pieces/unit-archer-red', 85, 84, 50],
    ['pieces/unit-warrior-red', 18, 84, 50],
    ['figures/warrior-red', 56, 97, 88],
  ],
};

/** The face of a card that offers a computer player. Each mode says how it plays. */
export function BotFace({ level, children }: { level: BotLevel; children: string }): ReactNode {
  return (
    <CardFace
      title={capitalised(level)}
      art={<Diorama props={RETINUES[level]} />}
      rank={BOT_LEVELS.indexOf(level) + 1}
    >
      {children}
    </CardFace>
  );
}
