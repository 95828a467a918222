import type { ReactNode } from 'react';
import { actOf, type Cue, poseOf } from './acts.ts';
import type { Combatant, FighterKind } from './Combatant.ts';
import { isRanged } from './fightingStyles.ts';
import { Lights } from './Lights.tsx';
import { Puppet } from './Puppet.tsx';

interface Props {
  readonly fighter: Combatant;
  readonly cue: Cue | undefined;
  /** The kind of whoever makes the move that is playing out. */
  readonly mover: FighterKind;
}

/** A fighter's part in the blow that is playing out. */
export function Actor({ fighter, cue, mover }: Props): ReactNode {
  const { kind, tint } = fighter;
  const act = actOf(fighter, cue);
  const bySkill = cue?.bySkill ?? false;
  return (
    <Puppet
      kind={kind}
      tint={tint}
      act={act}
      pose={poseOf(kind, act, bySkill)}
      bySkill={bySkill}
      ranged={isRanged(kind, bySkill)}
    >
      {cue && <Lights key={`${cue.serial} ${cue.coming}`} who={fighter.who} mover={mover} cue={cue} />}
    </Puppet>
  );
}
