import { capitalised, keysOf } from '@lairlands/core';
import { MAP_SIZES, rulesOf, type UnitKind } from '@lairlands/core/conquest';
import { describeBonus, spoilsOf } from '@lairlands/core/conquest/economy';
import { describeMapSkill } from '@lairlands/core/conquest/orders';
import {
  ARCHER,
  CITY_COVER,
  heroRow,
  IMPROVED_FOOTING,
  recruitRow,
  recruitsOf,
  type UnitRow,
  type UnitStats,
  WORKER,
} from '@lairlands/core/conquest/units';
import type { ReactNode } from 'react';
import { newest } from '../../settings/newest.ts';
import { Figures } from '../shared/Figures.tsx';
import { percent } from '../shared/numberText.ts';

const NEWEST = newest('conquest');
const rules = rulesOf(NEWEST);
const { gold, glory } = rules;

type Named = readonly [kind: string, row: UnitRow];
const RECRUITS = recruitsOf(NEWEST).map((kind): Named => [kind, recruitRow(NEWEST, kind)]);
const HEROES = keysOf(rules.heroes).map((kind): Named => [kind, heroRow(NEWEST, kind)]);
const SOLDIERS = RECRUITS.filter(([, { attack }]) => attack > 0);

/** The first row's number, and those of the rows that differ: "2 (Thief: 3)". */
function usual(rows: readonly Named[], key: keyof UnitRow): string {
  const first = rows[0]?.[1][key];
  const others = rows.flatMap(([kind, row]) =>
    row[key] === first ? [] : `${capitalised(kind)}: ${row[key]}`,
  );
  return others.length > 0 ? `${first} (${others.join(', ')})` : `${first}`;
}

function withArticle(kind: UnitKind): string {
  return `${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind === 'hero' ? kind : capitalised(kind)}`;
}

function columns({ moves, attack, range, armor }: UnitStats): Record<string, string | number> {
  return { Moves: moves, Attack: attack || '–', Range: range || '–', Armor: armor || '–' };
}

export function ConquestRules(): ReactNode {
  const goals = MAP_SIZES.map((size) => `${rules.gloryGoal?.[size]} on ${size} × ${size}`).join(', ');
  return (
    <section className="stack">
      <h2>Conquest</h2>
      <p>
        Win by ending a round ahead with enough glory ({goals}), or by standing on the enemy capital when{' '}
        {rules.siegeTurns} of your turns in a row begin. After round {rules.lastRound} the most glory wins.
      </p>
      <p>
        Each side starts with a capital, {rules.start.units.map(({ kind }) => withArticle(kind)).join(', ')}{' '}
        and {rules.start.gold} gold. The second player has {rules.start.secondPlayerGold} more.
      </p>
      <h3>A turn</h3>
      <ol>
        <li>Enemy cities and shrines under your military become yours.</li>
        <li>
          You collect {gold.capital} gold from the capital, {gold.city} from each other city, and from each
          improved tile on or next to a city {gold.plains} (plains), {gold.forest} (forest) or {gold.hills}{' '}
          (hills). Each soldier costs {usual(SOLDIERS, 'upkeep')}; if you cannot pay, the newest deserts. A
          tile under enemy military yields nothing.
        </li>
        <li>
          You gain {glory.city} glory for each city but the capital, and {glory.shrine} for each shrine.
        </li>
        <li>Each unit may move and then act. Each city may recruit one unit.</li>
        <li>
          Units that did nothing regain {usual(RECRUITS, 'rest')} HP, a hero {usual(HEROES, 'rest')}.
        </li>
      </ol>
      <h3>Units</h3>
      <Figures
        of={recruitsOf(NEWEST).map((kind) => ({
          name: capitalised(kind),
          picture: `pieces/unit-${kind}-blue`,
          numbers: {
            Cost: recruitRow(NEWEST, kind).cost,
            HP: recruitRow(NEWEST, kind).hp,
            ...columns(recruitRow(NEWEST, kind)),
          },
        }))}
      />
      <p>
        A Settler founds a city at least {rules.citySpacing} steps from any other, and costs{' '}
        {rules.units.settler.surcharge} more for each Settler and each city but the capital that you have. A
        Worker improves {WORKER.jobs} tiles. An Archer has {ARCHER.arrows} arrows and takes a turn to reload.
        Forest ends a move; water and mountains cannot be crossed.
      </p>
      <p>
        Attacks on the map never miss, and nobody strikes back. They hit the weakest enemy on the tile:{' '}
        {percent(IMPROVED_FOOTING - 1)} harder from an improved tile, {percent(1 - CITY_COVER)} softer against
        a city, and armor leaves 100 / (100 + armor) of the blow.
      </p>
      <h3>Heroes</h3>
      <Figures
        of={keysOf(rules.heroes).map((kind) => ({
          name: capitalised(kind),
          picture: `figures/${kind}-blue`,
          numbers: columns(heroRow(NEWEST, kind)),
          note: `Skill: ${describeMapSkill(heroRow(NEWEST, kind).skill)}`,
        }))}
      />
      <p>
        A skill is ready again after {rules.skillWait} turns. A fallen hero gives the enemy {glory.fallenHero}{' '}
        glory and returns after {rules.heroReturn.wait} turns with {percent(rules.heroReturn.health)} of their
        HP.
      </p>
      <h3>Lairs</h3>
      <p>
        A hero next to a lair may fight its monster as in a Hunt, for up to {rules.fight.rounds} rounds a
        turn. Both keep their wounds, so the enemy can steal the kill. The slayer’s side gains the spoils, and
        the lair as a shrine. The centre lair opens in round {rules.centreLair.opens}.
      </p>
      <Figures
        of={keysOf(rules.lairs).map((kind) => ({
          name: capitalised(kind),
          picture: `scenery/lair-${kind}`,
          numbers: { Gold: spoilsOf(NEWEST, kind).gold, Glory: spoilsOf(NEWEST, kind).glory },
        }))}
      />
      <h3>Undo and fog</h3>
      <p>
        Undo takes back this turn’s orders, newest first. An order that rolled dice or lifted fog is final,
        and so is all before it.
      </p>
      <p>
        Under fog you see {rules.placeSight} tiles around your cities and shrines, and{' '}
        {usual([...RECRUITS, ...HEROES], 'sight')} around your units. Elsewhere you see no units, and tiles as
        you last saw them. The enemy’s glory is known, but not their gold.
      </p>
      <h3>Factions</h3>
      <Figures
        of={keysOf(rules.factions).map((kind) => ({
          name: capitalised(kind),
          picture: `scenery/capital-${kind}-3-blue`,
          note: describeBonus(kind, NEWEST),
        }))}
      />
    </section>
  );
}
