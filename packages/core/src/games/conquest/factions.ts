import { capitalised } from '../../grammar.ts';
import { keysOf } from '../../records.ts';
import type { Conquest, FactionKind, Side } from './state.ts';
import { type FactionBonus, TUNING } from './tuning.ts';

/** Capitals first. The two sides take alternate names, so they differ even when both pick one faction. */
const CITY_NAMES: Record<FactionKind, readonly string[]> = {
  aztecs: [
    'Tenochtitlan',
    'Texcoco',
    'Tlacopan',
    'Cholula',
    'Chalco',
    'Tula',
    'Xochimilco',
    'Coyoacan',
    'Malinalco',
    'Tlatelolco',
  ],
  barbarians: [
    'Ironhold',
    'Wolfgard',
    'Ashfort',
    'Ravenrock',
    'Skullmoor',
    'Frosthall',
    'Boarden',
    'Grimstead',
    'Elkrun',
    'Thornwall',
  ],
  greeks: [
    'Athens',
    'Sparta',
    'Corinth',
    'Thebes',
    'Argos',
    'Delphi',
    'Rhodes',
    'Megara',
    'Olympia',
    'Knossos',
  ],
  romans: ['Rome', 'Ravenna', 'Ostia', 'Capua', 'Antium', 'Cumae', 'Verona', 'Pompeii', 'Tibur', 'Arretium'],
  sumerians: ['Uruk', 'Ur', 'Eridu', 'Lagash', 'Nippur', 'Kish', 'Umma', 'Larsa', 'Sippar', 'Adab'],
};

export function cityName(faction: FactionKind, side: Side, serial: number): string {
  const names = CITY_NAMES[faction];
  const index = serial * 2 + (side === 'blue' ? 0 : 1);
  const lap = Math.floor(index / names.length);
  return `${names[index % names.length]}${lap > 0 ? ` ${lap + 1}` : ''}`;
}

export function bonusOf(state: Conquest, side: Side): FactionBonus {
  return TUNING.factions[state.sides[side].faction];
}

export function describeBonus(faction: FactionKind): string {
  const { discount = {}, ...bonus } = TUNING.factions[faction];
  return [
    bonus.gloryPerMilitaryKill && `${bonus.gloryPerMilitaryKill} glory for each enemy military unit killed.`,
    bonus.goldPerKill && `${bonus.goldPerKill} gold plundered for each enemy unit killed.`,
    bonus.goldPerShrine && `Each shrine also yields ${bonus.goldPerShrine} gold.`,
    bonus.citiesStartImproved && 'Every city starts with its own tile improved.',
    ...keysOf(discount).map((kind) => `${capitalised(kind)}s cost ${discount[kind]} less.`),
  ]
    .filter(Boolean)
    .join(' ');
}
