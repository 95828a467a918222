import { capitalised, counted, listed, percent, withArticle } from '../../../grammar.ts';
import { keysOf } from '../../../records.ts';
import type { Ruled } from '../../Ruleset.ts';
import type { Arm, Art } from '../kinds.ts';
import { IMPROVEMENTS } from '../map/terrain.ts';
import type { Perk } from '../rules/Perk.ts';
import type { DecreeRow } from '../rules/Ruleset.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { RecruitKind } from '../state.ts';
import { TRAITS } from '../units/traits.ts';
import { recruitRow, recruitsOf } from '../units/units.ts';
import { artRow } from './perks.ts';

const ARMS: Record<Arm, string> = {
  foot: 'swordsmen',
  spear: 'spearmen',
  bow: 'Archers',
  horse: 'horsemen',
  engine: 'Catapults',
  hero: 'heroes',
  civilian: 'civilians',
};

type Whose = 'your' | 'their';

function listArms(arms: readonly Arm[]): string {
  return listed(arms.map((arm) => ARMS[arm]));
}

/** "Your hero deals" or "Your Archers deal". */
function doing(whose: Whose, of: readonly Arm[] | undefined, verb: string): string {
  if (of?.includes('hero')) return `${capitalised(whose)} hero ${verb}s`;
  return `${capitalised(whose)} ${of ? listArms(of) : 'units'} ${verb}`;
}

export function describePerk(perk: Perk, whose: Whose = 'your'): string {
  const when = {
    flanking: ` to a target that has another of ${whose} military beside it`,
    wilds: ' to raiders and the Dragon',
    led: ` on or beside ${whose} hero’s tile`,
  };
  const on = {
    city: ` in ${whose} cities`,
    forest: ' in forests',
    ownHalf: ` from ${whose} half of the map`,
  };
  switch (perk.type) {
    case 'force':
      return `${doing(whose, perk.of, 'deal')} ${percent(perk.factor - 1)} more${perk.when ? when[perk.when] : ''}.`;
    case 'cover':
      return `${doing(whose, perk.of, 'take')} ${percent(1 - perk.factor)} less${perk.on ? on[perk.on] : ''}.`;
    case 'stride':
      return `${doing(whose, perk.of, 'move')} one step further${perk.on ? on[perk.on] : ''}.`;
    case 'rest':
      return `${doing(whose, perk.of, 'regain')} ${perk.amount} more HP by resting.`;
    case 'trails':
      return `${doing(whose, perk.of, 'move')} through forests without stopping.`;
    case 'yield':
      return `Each ${perk.source === 'city' ? 'city' : IMPROVEMENTS[perk.source]} gives ${perk.gold} more gold.`;
    case 'thrift':
      return `Soldiers cost ${percent(perk.share)} less.`;
    case 'readiness':
      return `${capitalised(whose)} hero’s map skill is ready ${counted(perk.rounds, 'round')} sooner.`;
    case 'levy':
      return `${capitalised(whose)} new recruits take orders at once.`;
  }
}

export function describeArt(ruled: Ruled, art: Art): string {
  const unlocks = recruitsOf(ruled)
    .filter((kind) => recruitRow(ruled, kind).needs === art)
    .map((kind) => `You can recruit ${withArticle(TRAITS[kind].title)}.`);
  return [...unlocks, ...artRow(ruled, art).perks.map((perk) => describePerk(perk))].join(' ');
}

function describeDeed(deed: NonNullable<DecreeRow['deed']>, whose: Whose): string {
  if (deed.type === 'sacrifice') return 'Give up a unit.';
  if (deed.type === 'oracle')
    return `Learn an extra art at ${percent(deed.share)} of its price, even one of the next age.`;
  return `${capitalised(whose)} improved tiles pay again${deed.times > 1 ? `, ${deed.times} times over` : ''}.`;
}

export function describeDecree({ deed, perks }: DecreeRow, whose: Whose = 'your'): string {
  const clauses = perks
    .map((perk) => describePerk(perk, whose))
    .map((text) => text.charAt(0).toLowerCase() + text.slice(1, -1));
  return [deed && describeDeed(deed, whose), perks.length > 0 && `This turn, ${clauses.join(', and ')}.`]
    .filter(Boolean)
    .join(' ');
}

/** The names of the arms that a kind deals more to. */
export function preyOf(ruled: Ruled, kind: RecruitKind): string[] {
  return keysOf<Arm>(rulesOf(ruled).counters?.[TRAITS[kind].arm] ?? {}).map((arm) => ARMS[arm]);
}

/** What sets a unit apart, besides its numbers. */
export function describeUnit(ruled: Ruled, kind: RecruitKind): string {
  const { feeds, phalanx, pillage, siege } = recruitRow(ruled, kind);
  const { title, arm, sideline } = TRAITS[kind];
  const counters = rulesOf(ruled).counters?.[arm] ?? {};
  const edges = [...new Set(Object.values(counters))].map((factor) => {
    const prey = keysOf(counters).filter((other) => counters[other] === factor);
    return `${percent(factor - 1)} more to ${listArms(prey)}`;
  });
  return [
    edges.length > 0 && `${capitalised(ARMS[arm])} deal ${edges.join(', and ')}.`,
    feeds && `Regains ${feeds} HP when it kills.`,
    phalanx && `Deals ${percent(phalanx - 1)} more with or beside another ${title}.`,
    pillage && `Can wreck an improvement by an enemy city, for ${pillage} gold.`,
    sideline === 'improve' && 'Can also improve tiles.',
    siege &&
      `Cannot move and shoot in one turn. Ignores Walls, and deals ${percent(siege)} to the rest of a stack.`,
  ]
    .filter(Boolean)
    .join(' ');
}
