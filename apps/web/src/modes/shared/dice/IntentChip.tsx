import {
  describeCondition,
  describeIntent,
  type Fight,
  type FightRules,
  type Foe,
  intentOf,
  isAlive,
} from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../../art/Icon.tsx';
import { Chip } from './Chip.tsx';
import { endingOf } from './ending.ts';
import { FoeDetails } from './FoeDetails.tsx';
import { gistOfIntent } from './gist.ts';
import { Points } from './Points.tsx';

interface Props {
  readonly rules: FightRules;
  readonly fight: Fight;
  readonly foe: Foe;
  /** The fight as the spend that is being weighed would leave it. */
  readonly after?: Fight;
}

/** Why a monster will not move. */
interface Hindrance {
  readonly icon: IconName;
  readonly word: string;
  readonly why: string;
}

function hindranceOf(rules: FightRules, fight: Fight, foe: Foe, place: number): Hindrance | undefined {
  if (!isAlive(foe)) return { icon: 'slain', word: 'Slain', why: 'This would kill it.' };
  const killer = endingOf(rules, fight).killers[place];
  if (killer !== undefined) {
    const icon = killer === 'burning' || killer === 'poisoned' ? killer : 'slain';
    return { icon, word: 'Dies first', why: 'When the round ends, it falls before it can move.' };
  }
  return foe.stunned
    ? { icon: 'stunned', word: 'Stunned', why: describeCondition('stunned', foe.stunned) }
    : undefined;
}

/** What a monster will do when the round ends, and how a spend would change that. */
export function IntentChip({ rules, fight, foe, after = fight }: Props): ReactNode {
  const place = fight.foes.indexOf(foe);
  const changed = after.foes[place] ?? foe;
  const intent = intentOf(rules, after, changed);
  const points = gistOfIntent(intent);
  const was = gistOfIntent(intentOf(rules, fight, foe))[0]?.amount;
  const hindrance = hindranceOf(rules, after, changed, place);
  const text = hindrance?.why ?? describeIntent(rules, intent);
  return (
    <Chip
      large
      tone={hindrance ? 'stunned' : (points[0]?.tone ?? 'plain')}
      data-intent
      aria-label={`${hindrance?.word ?? intent.title}, ${foe.name}’s move. ${text}`}
      heading={`${foe.name} the ${rules.foes[foe.kind].title}`}
      explanation={
        <>
          <p>{hindrance ? text : `When the round ends: ${text}`}</p>
          <FoeDetails rules={rules} kind={foe.kind} met={{ fight, foe }} />
        </>
      }
    >
      {hindrance ? (
        <>
          <Icon name={hindrance.icon} /> {hindrance.word}
        </>
      ) : (
        <>
          <span>{intent.title}</span>
          {was !== points[0]?.amount && <s>{was}</s>}
          <Points points={points} />
        </>
      )}
    </Chip>
  );
}
