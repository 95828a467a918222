import type { Fight, FightingHero, FightRules, Foe, Who } from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import type { Tint } from '../../../art/Tint.ts';
import { poseOf } from '../battle/acts.ts';
import { FighterFigure } from '../dice/FighterFigure.tsx';
import { actionOfCue, actOf, type Cue, isFromAfar, lightsOn, poseOfFoe } from './cues.ts';
import { FOE_STYLES } from './foeStyles.ts';
import motions from './Motions.module.css';

interface Props {
  readonly tint: Tint;
  readonly rules: FightRules;
  readonly fight: Fight;
  readonly who: Who;
  readonly fighter: FightingHero | Foe;
  readonly cue: Cue | undefined;
}

/** The hero's or a monster's figure, by the beat that is playing. */
export function StandFigure({ tint, rules, fight, who, fighter, cue }: Props): ReactNode {
  const act = actOf(fight, who, fighter, cue);
  const style = 'might' in fighter ? FOE_STYLES[fighter.kind] : undefined;
  const bySkill = !style && actionOfCue(cue) === 'skill';
  return (
    <FighterFigure
      kind={fighter.kind}
      tint={style ? 'monster' : tint}
      act={act}
      pose={
        'might' in fighter
          ? poseOfFoe(rules, fighter.kind, who, act, cue)
          : poseOf(fighter.kind, act, bySkill)
      }
      bySkill={bySkill}
      ranged={isFromAfar(fight, who, cue)}
      motion={motions.motion}
      gait={style?.gait}
      attack={style?.attack}
      afflicted={fighter.hp > 0 && fight.result === 'undecided' ? fighter : undefined}
      lights={cue ? lightsOn(fight, who, cue) : []}
      serial={cue?.serial}
    />
  );
}
