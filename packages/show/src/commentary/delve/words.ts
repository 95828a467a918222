import { capitalised, listed, withArticle } from '@lairlands/core';
import { heroProfile } from '@lairlands/core/battle';
import { delveRulesOf, describeTerm, type Run, type Term } from '@lairlands/core/delve';
import { describeRelic, type FoeKind } from '@lairlands/core/fight';
import { few } from '../phrases.ts';
import type { DelveSaying, RoomSaying } from './DelveSaying.ts';

export function foeTitle(run: Run, kind: FoeKind): string {
  return delveRulesOf(run).fight.foes[kind].title;
}

export function floorTitle(run: Run, floor: number): string {
  return delveRulesOf(run).floors[floor]?.title.replace(/^The/, 'the') ?? 'the dungeon';
}

export function billing({ hero }: Run): string {
  return `${hero.name} the ${heroProfile(hero.kind).title}`;
}

export function listFoes(run: Run, foes: readonly FoeKind[]): string {
  return listed(
    [...new Set(foes)].map((kind) => {
      const count = foes.filter((each) => each === kind).length;
      return count === 1 ? withArticle(foeTitle(run, kind)) : few(count, foeTitle(run, kind));
    }),
  );
}

function wordEnding(
  { outcome, floor, room, hp, foesHP, boss }: RoomSaying & { type: 'delveEnds' },
  run: Run,
): string[] {
  const { name } = run.hero;
  const foe = boss && `the ${foeTitle(run, boss)}`;
  if (outcome.reason === 'monsterSlain')
    return [
      `${capitalised(foe ?? 'the last monster')} is dead! ${name} climbs out with ${hp} HP and a story.`,
    ];
  const where = `room ${room}, in ${floorTitle(run, floor)}`;
  if (outcome.reason !== 'heroFell') return [`${name} calls it a day at ${where}.`];
  if (foesHP === 0) return [`${name} takes the last monster along, but the run ends in ${where}.`];
  return foe
    ? [`${name} falls to ${foe}, with ${foesHP} HP still to cut through.`]
    : [
        `The run ends in ${where}. The monsters had ${foesHP} HP left.`,
        `${name} falls in ${where}, ${foesHP} HP short of clearing it.`,
      ];
}

function wordBargain({ bargain, relic }: RoomSaying & { type: 'bargainStruck' }, run: Run): string[] {
  const rules = delveRulesOf(run);
  const { title, give, get } = rules.bargains[bargain];
  const list = (terms: readonly Term[]): string =>
    listed(terms.map((term) => describeTerm(rules, term, relic && rules.fight.relics[relic].title)))
      .replace('all your', 'all')
      .replace('your', 'the');
  return [
    `${run.hero.name} strikes a bargain: ${list(give)} for ${list(get)}.`,
    `${title} at the shrine. It costs ${list(give)}, and brings ${list(get)}.`,
  ];
}

export function word(saying: DelveSaying, run: Run): string[] {
  const { name } = run.hero;
  const cards = delveRulesOf(run).fight;
  switch (saying.type) {
    case 'delveBegins':
      return [
        `${billing(run)} goes down into ${floorTitle(run, 0)}, with ${few(delveRulesOf(run).floors.length, 'floor')} to get through.`,
      ];
    case 'delveEnds':
      return wordEnding(saying, run);
    case 'bargainStruck':
      return wordBargain(saying, run);
    case 'stairs':
      return [
        `Down to ${floorTitle(run, saying.floor)}, on ${saying.hp} of ${saying.maxHP} HP.`,
        `${name} takes the stairs to ${floorTitle(run, saying.floor)} with ${saying.hp} HP.`,
      ];
    case 'relicTaken': {
      const relic = `${cards.relics[saying.relic].title}: “${describeRelic(cards, saying.relic)}”`;
      if (saying.price) return [`${name} pays ${saying.price} gold for ${relic}`];
      return [`${name} pockets ${relic}`, `Into the pack goes ${relic}`, `A new relic, ${relic}`];
    }
    case 'techniqueLearned': {
      const { title } = cards.techniques[saying.technique];
      return [`${name} learns ${title}.`, `A new trick for ${name}: ${title}.`];
    }
    case 'rests':
      return [
        `A night by the fire, and ${name} is back to ${saying.hp} HP.`,
        `${name} rests, up to ${saying.hp} of ${saying.maxHP} HP.`,
      ];
    case 'spurnsRest':
      return [`${name} leaves camp unrested, on ${saying.hp} of ${saying.maxHP} HP. Bold.`];
    case 'bossMet': {
      const boss = foeTitle(run, saying.boss);
      return [
        `Here is the ${boss}, all ${saying.bossHP} HP of it. ${name} brings ${saying.hp}.`,
        `The ${boss} is at home: ${saying.bossHP} HP, against ${name}’s ${saying.hp}.`,
      ];
    }
    case 'bossReels': {
      const boss = foeTitle(run, saying.boss);
      return [
        `The ${boss} is feeling it, on ${saying.bossHP} HP. ${name} has ${saying.hp}.`,
        `${name} has the ${boss} down to ${saying.bossHP}, with ${saying.hp} HP in hand.`,
      ];
    }
    case 'bossSlain': {
      const [boss, rounds] = [foeTitle(run, saying.boss), few(saying.rounds, 'round')];
      return [
        `The ${boss} is finished, in ${rounds}. ${name} has ${saying.hp} HP left.`,
        `${capitalised(rounds)}, and the floor has no boss. ${name} beats the ${boss} with ${saying.hp} HP left.`,
      ];
    }
    case 'hardFight': {
      const foes = listFoes(run, saying.foes);
      return [
        `${name} takes the hard door on ${saying.hp} HP: ${foes}.`,
        `A hard fight, with a relic behind it: ${foes}.`,
      ];
    }
    case 'battered':
      return [
        `That round cost ${saying.lost} HP. ${name} has ${saying.hp} left.`,
        `${name} takes ${saying.lost} in one round, and is down to ${saying.hp}.`,
        `A beating: ${saying.lost} HP gone, ${saying.hp} to go.`,
      ];
    case 'fightStands':
      return [
        `${name} has ${saying.hp} HP, with ${saying.foesHP} still to cut through.`,
        saying.lost > 0
          ? `This fight has cost ${saying.lost} HP so far, and there is ${saying.foesHP} left to beat.`
          : `${saying.foesHP} HP left to beat, and ${name} is no worse for this fight.`,
      ];
    case 'mortalDanger':
      return [
        `${name} has ${saying.hp} HP, and what is coming would end the run. These dice matter.`,
        `Left unanswered, this round kills ${name}, who is on ${saying.hp} HP.`,
        `The run is on the line: ${saying.hp} HP, and the monsters mean to take it all.`,
      ];
    case 'survived':
      return [
        `${name} finds an answer, and is still standing on ${saying.hp} HP.`,
        `Not yet. ${name} gets through the round with ${saying.hp} HP.`,
      ];
    case 'risen':
      return [`${name} falls, and gets up again! The feather is spent, and buys ${saying.hp} HP.`];
    case 'rage':
      return [
        'This has gone on too long for the monsters’ liking. They hit harder from here.',
        'The monsters are in a rage, and every round makes it worse.',
      ];
    case 'narrowEscape':
      return [
        `${name} gets out of that with ${saying.hp} HP. Closer than is comfortable.`,
        `A narrow escape: the room is clear, and ${name} has ${saying.hp} HP.`,
      ];
    case 'roomCleared': {
      const { lost, hp } = saying;
      const rounds = few(saying.rounds, 'round');
      return lost === 0
        ? [
            `${capitalised(rounds)}, and the room has cost nothing.`,
            `${name} clears the room, and is none the worse.`,
            `Tidy work: done in ${rounds}, at no cost.`,
          ]
        : [
            `The room is cleared in ${rounds}, for ${lost} HP. ${name} has ${hp}.`,
            `${name} wins that one at a price of ${lost} HP, which leaves ${hp}.`,
            `${capitalised(rounds)} and ${lost} HP, and ${name} moves on with ${hp}.`,
          ];
    }
  }
}
