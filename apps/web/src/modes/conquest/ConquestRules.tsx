import { capitalised } from '@lairlands/core';
import { HERO_KINDS, MONSTER_KINDS } from '@lairlands/core/battle';
import {
  ARCHER,
  CITY_COVER,
  CITY_SPACING,
  describeBonus,
  describeMapSkill,
  FACTION_KINDS,
  IMPROVED_FOOTING,
  LAIR_ROUNDS,
  MAP_SIZES,
  RECRUIT_KINDS,
  RECRUIT_STATS,
  SIGHT,
  TUNING,
  type UnitStats,
  WORKER,
} from '@lairlands/core/conquest';
import type { ReactNode } from 'react';
import { Figures } from '../shared/Figures.tsx';
import { percent } from '../shared/numberText.ts';

const { gold, glory, rest } = TUNING;

function columns({ moves, attack, range, armor }: UnitStats): Record<string, string | number> {
  return { Moves: moves, Attack: attack || '–', Range: range || '–', Armor: armor || '–' };
}

export function ConquestRules(): ReactNode {
  const goals = MAP_SIZES.map((size) => `${TUNING.gloryGoal[size]} on ${size} × ${size}`).join(', ');
  return (
    <section className="stack">
      <h2>Conquest</h2>
      <p>
        Win by ending a round ahead with enough glory ({goals}), or by standing on the enemy capital when{' '}
        {TUNING.siegeTurns} of your turns in a row begin. After round {TUNING.lastRound} the most glory wins.
      </p>
      <p>
        Each side starts with a capital, a hero, a Warrior, a Worker, a Settler and {TUNING.start.gold} gold.
        The second player has {TUNING.start.secondPlayerGold} more.
      </p>
      <h3>A turn</h3>
      <ol>
        <li>Enemy cities and shrines under your military become yours.</li>
        <li>
          You collect {gold.capital} gold from the capital, {gold.city} from each other city, and from each
          improved tile on or next to a city {gold.plains} (plains), {gold.forest} (forest) or {gold.hills}{' '}
          (hills). Each Warrior and Archer costs {gold.upkeep}; if you cannot pay, the newest deserts. A tile
          under enemy military yields nothing.
        </li>
        <li>
          You gain {glory.city} glory for each city but the capital, and {glory.shrine} for each shrine.
        </li>
        <li>Each unit may move and then act. Each city may recruit one unit.</li>
        <li>
          Units that did nothing regain {rest.unit} HP, a hero {rest.hero}.
        </li>
      </ol>
      <h3>Units</h3>
      <Figures
        rows={RECRUIT_KINDS.map((kind) => ({
          Unit: capitalised(kind),
          Cost: TUNING.units[kind].cost,
          HP: TUNING.units[kind].hp,
          ...columns(RECRUIT_STATS[kind]),
        }))}
      />
      <p>
        A Settler founds a city at least {CITY_SPACING} steps from any other, and costs{' '}
        {TUNING.settlerSurcharge} more for each Settler and each city but the capital that you have. A Worker
        improves {WORKER.jobs} tiles. An Archer has {ARCHER.arrows} arrows and takes a turn to reload. Forest
        ends a move; water and mountains cannot be crossed.
      </p>
      <p>
        Attacks on the map never miss, and nobody strikes back. They hit the weakest enemy on the tile:{' '}
        {percent(IMPROVED_FOOTING - 1)} harder from an improved tile, {percent(1 - CITY_COVER)} softer against
        a city, and armor leaves 100 / (100 + armor) of the blow.
      </p>
      <h3>Heroes</h3>
      <Figures
        rows={HERO_KINDS.map((kind) => ({
          Hero: capitalised(kind),
          ...columns(TUNING.heroes[kind]),
          Skill: describeMapSkill(TUNING.heroes[kind].skill),
        }))}
      />
      <p>
        A skill is ready again after {TUNING.skillWait} turns. A fallen hero gives the enemy{' '}
        {glory.fallenHero} glory and returns after {TUNING.heroReturn.wait} turns with{' '}
        {percent(TUNING.heroReturn.health)} of their HP.
      </p>
      <h3>Lairs</h3>
      <p>
        A hero next to a lair may fight its monster as in a Hunt, for up to {LAIR_ROUNDS} rounds a turn. Both
        keep their wounds, so the enemy can steal the kill. The slayer’s side gains the spoils, and the lair
        as a shrine. The centre lair opens in round {TUNING.centreLairOpens}.
      </p>
      <Figures
        rows={MONSTER_KINDS.map((kind) => ({
          Monster: capitalised(kind),
          Gold: TUNING.lairs[kind].gold,
          Glory: TUNING.lairs[kind].glory,
        }))}
      />
      <h3>Undo and fog</h3>
      <p>
        Undo takes back this turn’s orders, newest first. An order that rolled dice or lifted fog is final,
        and so is all before it.
      </p>
      <p>
        Under fog you see {SIGHT} tiles around your units, cities and shrines, and {TUNING.heroes.thief.sight}{' '}
        around a Thief. Elsewhere you see no units, and tiles as you last saw them. The enemy’s glory is
        known, but not their gold.
      </p>
      <h3>Factions</h3>
      <Figures
        rows={FACTION_KINDS.map((kind) => ({ Faction: capitalised(kind), Bonus: describeBonus(kind) }))}
      />
    </section>
  );
}
