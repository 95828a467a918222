import {
  type Conquest,
  enemyOf,
  GLORY_SOURCES,
  type GlorySource,
  rulesOf,
  type Side,
} from '@lairlands/core/conquest';
import { prizeOf, worthOfAge } from '@lairlands/core/conquest/ages';
import { incomeOf, spoilsOf } from '@lairlands/core/conquest/economy';
import { gloryForHero, gloryForKill } from '@lairlands/core/conquest/units';
import { dragonWakesIn, gloryForLastBlow, shareOfHoard, wildsOf } from '@lairlands/core/conquest/wilds';
import { isVeiled } from '../court/reader.ts';
import { bySide, gloryIfJudged, type Scores } from './standing.ts';

export interface Source {
  readonly source: GlorySource;
  readonly earned: Scores;
  /** What it is worth at present. */
  readonly worth: string;
  /** What a side stands to gain from it. */
  readonly coming: (side: Side) => string | undefined;
}

function spread(amounts: readonly number[]): string {
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  return least === most ? `${least}` : `${least}–${most}`;
}

function monstersWorth(state: Conquest): string {
  const lairs = Object.values(state.lairs).map(
    ({ monster }) => spoilsOf(state, monster.kind).glory * worthOfAge(state),
  );
  const raiders = wildsOf(state).flatMap(({ kind }) =>
    kind === 'dragon' ? [] : gloryForLastBlow(state, kind),
  );
  const parts = Object.entries({ lair: lairs, raider: raiders }).flatMap(([name, amounts]) =>
    amounts.length > 0 ? `${spread(amounts)} a ${name}` : [],
  );
  return parts.join(', ') || 'None is left';
}

function dragonWorth(state: Conquest): string {
  const { wilds } = rulesOf(state);
  const wakes = dragonWakesIn(state);
  if (!wilds || !wakes) return '';
  if (state.round < wakes) return `Wakes in round ${wakes}, on a hoard of ${wilds.hoard}`;
  const dragon = wildsOf(state).find(({ kind }) => kind === 'dragon');
  if (!dragon) return 'It is slain';
  const left = wilds.hoard - shareOfHoard(state, dragon.wounds.blue) - shareOfHoard(state, dragon.wounds.red);
  return `${left} left to share by damage, ${gloryForLastBlow(state, 'dragon')} for the last blow`;
}

/** Where glory has come from, and where it is coming from. */
export function sourcesOf(state: Conquest): Source[] {
  const none = (): undefined => undefined;
  const rows: Record<GlorySource, Pick<Source, 'worth' | 'coming'>> = {
    shrines: {
      worth: `${rulesOf(state).glory.shrine * worthOfAge(state)} a turn each`,
      coming: (side) =>
        isVeiled(state, side) ? undefined : `+${incomeOf(state, side).glory.shrines} a turn`,
    },
    kills: {
      worth: `A hero gives ${gloryForHero(state)} more`,
      coming: (side) => `+${gloryForKill(state, { side: enemyOf(side), kind: 'warrior' })} a kill`,
    },
    monsters: { worth: monstersWorth(state), coming: none },
    dragon: { worth: dragonWorth(state), coming: none },
    trials: {
      worth: `${prizeOf(state)} each`,
      coming: (side) => `+${gloryIfJudged(state)[side] - state.sides[side].glory} as it stands`,
    },
  };
  return GLORY_SOURCES.map((source) => ({
    source,
    earned: bySide((side) => state.sides[side].renown?.[source] ?? 0),
    ...rows[source],
  }));
}
