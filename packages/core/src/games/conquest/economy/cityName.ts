import { type Coord, xOf, yOf } from '../map/coords.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, FactionKind, Side } from '../state.ts';

/** Two names for capitals, then the rest. */
const NAMES: Record<FactionKind, string> = {
  aztecs:
    'Tenochtitlan Texcoco Tlacopan Cholula Chalco Tula Xochimilco Coyoacan Malinalco Tlatelolco Tenayuca Culhuacan Huexotla Acolman Otumba Tepeaca Toluca Mixquic Oaxtepec Tuxpan',
  barbarians:
    'Ironhold Wolfgard Ashfort Ravenrock Skullmoor Frosthall Boarden Grimstead Elkrun Thornwall Axeford Bearpit Stormcrag Redfen Hornwick Mudgate Crowhill Flintby Bleakwater Oxhide',
  greeks:
    'Athens Sparta Corinth Thebes Argos Delphi Rhodes Megara Olympia Knossos Miletus Ephesus Naxos Samos Pylos Mycenae Larissa Chalcis Eretria Delos',
  romans:
    'Rome Ravenna Ostia Capua Antium Cumae Verona Pompeii Tibur Arretium Neapolis Pisae Genua Mantua Cremona Aquileia Ancona Tarentum Veii Parma',
  sumerians:
    'Uruk Ur Eridu Lagash Nippur Kish Umma Larsa Sippar Adab Girsu Isin Shuruppak Akshak Marad Dilbat Borsippa Kutha Zabala Kisurra',
};

/** A name follows from the place alone: under fog, names given in order would count the hidden cities. */
export function cityName(state: Conquest, side: Side, at: Coord): string {
  const { sides, terrain } = state;
  const [first = '', second = '', ...towns] = NAMES[sides[side].faction].split(' ');
  if (at === sides[side].capital)
    return side === 'red' && sides.red.faction === sides.blue.faction ? second : first;
  // No two cities fit in one block, so no two share a name.
  const blockOf = (tiles: number): number => Math.floor(tiles / rulesOf(state).citySpacing);
  const block = blockOf(yOf(at)) * (blockOf(terrain.length - 1) + 1) + blockOf(xOf(at));
  return `${block < towns.length ? '' : 'New '}${towns[block % towns.length]}`;
}
