import { capitalised, counted, percent, withArticle } from '../../../grammar.ts';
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

const WHEN = {
  flanking: ' to a target that has another of your military beside it',
  wilds: ' to raiders and the Dragon',
  led: ' on or beside your hero’s tile',
} as const;

const ON = { city: ' in your cities', forest: ' in forests', ownHalf: ' from your half of the map' } as const;

function listed(arms: readonly Arm[]): string {
  return new Intl.ListFormat('en-GB').format(arms.map((arm) => ARMS[arm]));
}

/** "Your hero deals" or "Your Archers deal". */
function theyDo(of: readonly Arm[] | undefined, verb: string): string {
  if (of?.includes('hero')) return `Your hero ${verb}s`;
  return `Your ${of ? listed(of) : 'units'} ${verb}`;
}

export function describePerk(perk: Perk): string {
  switch (perk.type) {
    case 'force':
      return `${theyDo(perk.of, 'deal')} ${percent(perk.factor - 1)} more${perk.when ? WHEN[perk.when] : ''}.`;
    case 'cover':
      return `${theyDo(perk.of, 'take')} ${percent(1 - perk.factor)} less${perk.on ? ON[perk.on] : ''}.`;
    case 'stride':
      return `${theyDo(perk.of, 'move')} one step further${perk.on ? ON[perk.on] : ''}.`;
    case 'rest':
      return `${theyDo(perk.of, 'regain')} ${perk.amount} more HP by resting.`;
    case 'trails':
      return `${theyDo(perk.of, 'move')} through forests without stopping.`;
    case 'yield':
      return `Each ${perk.source === 'city' ? 'city' : IMPROVEMENTS[perk.source]} gives ${perk.gold} more gold.`;
    case 'thrift':
      return `Soldiers cost ${percent(perk.share)} less.`;
    case 'readiness':
      return `Your hero’s map skill is ready ${counted(perk.rounds, 'round')} sooner.`;
    case 'levy':
      return 'Your new recruits take orders at once.';
  }
}

export function describeArt(ruled: Ruled, art: Art): string {
  const unlocks = recruitsOf(ruled)
    .filter((kind) => recruitRow(ruled, kind).needs === art)
    .map((kind) => `You can recruit ${withArticle(TRAITS[kind].title)}.`);
  return [...unlocks, ...artRow(ruled, art).perks.map(describePerk)].join(' ');
}

function describeDeed(deed: NonNullable<DecreeRow['deed']>): string {
  if (deed.type === 'sacrifice') return 'Give up a unit.';
  if (deed.type === 'oracle')
    return `Learn an extra art at ${percent(deed.share)} of its price, even one of the next age.`;
  return `Your improved tiles pay again${deed.times > 1 ? `, ${deed.times} times over` : ''}.`;
}

export function describeDecree({ deed, perks }: DecreeRow): string {
  const clauses = perks.map(describePerk).map((text) => text.charAt(0).toLowerCase() + text.slice(1, -1));
  return [deed && describeDeed(deed), perks.length > 0 && `This turn, ${clauses.join(', and ')}.`]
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
    return `${percent(factor - 1)} more to ${listed(prey)}`;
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
