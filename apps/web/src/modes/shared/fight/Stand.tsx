import type { Fight, FightingHero, FightRules, Foe, Who } from '@lairlands/core/fight';
import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import type { Tint } from '../../../art/Tint.ts';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { FIGHTING_STYLES } from '../battle/fightingStyles.ts';
import { moverOf } from '../dice/beats.ts';
import { CostChip } from '../dice/CostChip.tsx';
import { endingOf } from '../dice/ending.ts';
import { IntentChip } from '../dice/IntentChip.tsx';
import type { Cue, Told } from './cues.ts';
import { FOE_STYLES } from './foeStyles.ts';
import { pointing } from './pointing.ts';
import styles from './Stand.module.css';
import { StandFigure } from './StandFigure.tsx';
import { StandMarks } from './StandMarks.tsx';
import { StandPlate } from './StandPlate.tsx';
import type { Hand } from './useHand.ts';

interface Props {
  readonly tint: Tint;
  readonly rules: FightRules;
  readonly fight: Fight;
  readonly who: Who;
  readonly fighter: FightingHero | Foe;
  readonly cue: Cue | undefined;
  readonly landed: readonly Told[];
  /** The round is under way, so what its end would bring is shown. */
  readonly foreseen: boolean;
  readonly hand: Hand | undefined;
  readonly advised: boolean;
}

const TARGET_KEYS = ['7', '8', '9'];

export function buildOf(fighter: FightingHero | Foe): { stature: number; scale: number } {
  return 'might' in fighter ? FOE_STYLES[fighter.kind] : { ...FIGHTING_STYLES[fighter.kind], scale: 1 };
}

/** One fighter's column of the field: what the round's end would bring, its figure, and its plate. */
export function Stand({
  tint,
  rules,
  fight,
  who,
  fighter,
  cue,
  landed,
  foreseen,
  hand,
  advised,
}: Props): ReactNode {
  const foe = 'might' in fighter ? fighter : undefined;
  const previews = hand?.previews ?? [];
  const aiming = previews.length > 1;
  const after = (aiming ? previews.find(({ spend }) => spend.target === who) : previews[0])?.fight;
  const changed = who === 'hero' ? after?.hero : after?.foes[who];
  const { stature, scale } = buildOf(fighter);
  const alive = fighter.hp > 0;
  const choosable = foe && fight.foes.filter(({ hp }) => hp > 0).length > 1;
  const marked = hand?.choice.target === who;
  const ringed = hand?.weighed.target === who && (marked || previews.length > 0);
  return (
    <section
      className={styles.stand}
      style={{ '--stature': stature, '--scale': scale } as CSSProperties}
      aria-label={foe ? `${foe.name}, ${rules.foes[foe.kind].title} ${Number(who) + 1}` : 'Hero'}
      data-who={alive ? who : undefined}
      data-fallen={(foe && !alive) || undefined}
      data-moving={(cue && moverOf(cue.beat) === who) || undefined}
    >
      <div className={styles.above}>
        {foreseen && alive && foe && <IntentChip rules={rules} fight={fight} foe={foe} after={after} />}
        {foreseen && !foe && (
          <CostChip now={endingOf(rules, fight)} after={after && endingOf(rules, after)} />
        )}
        <div className={styles.body} data-ring={ringed ? 'chosen' : aiming && after ? 'offered' : undefined}>
          <div className={styles.feet} aria-hidden="true">
            <StandFigure tint={tint} rules={rules} fight={fight} who={who} fighter={fighter} cue={cue} />
          </div>
          <div className={styles.feet} data-marks aria-hidden="true">
            <StandMarks rules={rules} who={who} foe={foe} landed={landed} />
          </div>
          {hand && alive && (
            <KeyButton
              hotkey={choosable ? TARGET_KEYS[Number(who)] : undefined}
              className={styles.target}
              aria-label={foe ? `Aim at ${foe.name}` : 'Put the die on Guard'}
              aria-pressed={choosable ? marked : undefined}
              data-advised={(choosable && advised) || undefined}
              onClick={() => hand.pressFighter(who)}
              {...pointing(hand, { target: who })}
            >
              {aiming && after && (
                <span className={styles.cost} title="What ending the round would then cost">
                  <Icon name="wound" /> {endingOf(rules, after).cost}
                </span>
              )}
            </KeyButton>
          )}
        </div>
      </div>
      <div className={styles.below} inert={foe && !alive}>
        <StandPlate rules={rules} fight={fight} who={who} fighter={fighter} after={changed?.hp} />
      </div>
    </section>
  );
}
