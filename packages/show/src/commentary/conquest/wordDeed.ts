import { capitalised, listed, withArticle } from '@lairlands/core';
import { monsterProfile } from '@lairlands/core/battle';
import { type Conquest, enemyOf, rulesOf, type UnitKind } from '@lairlands/core/conquest';
import { artRow, decreeOf } from '@lairlands/core/conquest/arts';
import { wildTitle } from '@lairlands/core/conquest/chronicle';
import { TRAITS } from '@lairlands/core/conquest/units';
import { few, spelt } from '../phrases.ts';
import type { DeedSaying, ThreatSaying, WildSaying } from './ConquestSaying.ts';
import { cityAt, namesOf, whoLeads, whoOutnumbers } from './names.ts';
import { NEAR } from './threats.ts';

type Of<T> = DeedSaying & { type: T };

/** What a decree comes to, by its deed or else its first perk. */
const GISTS: Readonly<Record<string, string>> = {
  sacrifice: 'one unit dies, and the rest hit harder',
  oracle: 'an extra art, on the cheap',
  harvest: 'the land pays again',
  stride: 'an extra step for everyone',
  levy: 'recruits who fight at once',
};

function listVictims(victims: readonly UnitKind[]): string {
  return listed(
    [...new Set(victims)].map((kind) => {
      if (kind === 'hero') return 'the hero';
      const [count, { title }] = [victims.filter((each) => each === kind).length, TRAITS[kind]];
      return count === 1 ? withArticle(title) : few(count, title);
    }),
  );
}

function wordKills(kills: Of<'kills'>, game: Conquest): string[] {
  const { side, victims, killer, armies, isFirst, byDecree } = kills;
  const { own, rival, hero } = namesOf(side, game);
  const dead = listVictims(victims);
  if (byDecree) {
    const decree = decreeOf(game, side)?.title;
    return [
      `${own} decrees ${decree}, and ${rival} loses ${dead}.`,
      `${decree} from ${own}, who goes on to kill ${dead}.`,
    ];
  }
  if (isFirst)
    return [`First blood to ${own}, who kills ${dead}.`, `So much for the peace. ${own} kills ${dead}.`];
  if (victims.length > 2)
    return [
      `Carnage. ${rival} loses ${dead} in a single turn.`,
      `${capitalised(spelt(victims.length))} kills in one turn for ${own}: ${dead}.`,
    ];
  if (victims.every((kind) => !TRAITS[kind].military))
    return [`${own} picks off ${dead}. Not gallant, but it counts.`, `${rival} loses ${dead}, unarmed.`];
  const slayer = !killer ? own : killer === 'hero' ? hero : `${own}’s ${TRAITS[killer].title}`;
  const [left, facing] = [armies[enemyOf(side)], armies[side]].map(spelt);
  return [
    `${slayer} cuts down ${dead}.`,
    `${rival} loses ${dead}, which leaves ${armies[enemyOf(side)] ? `an army of ${left} against ${facing}` : 'no army at all'}.`,
    `${slayer} accounts for ${dead}.`,
    `That turn costs ${rival} ${dead}. ${capitalised(whoOutnumbers(armies))}.`,
  ];
}

function wordHeroFalls({ side, to, returns }: Of<'heroFalls'>, game: Conquest): string[] {
  const { own, rival, hero } = namesOf(side, game);
  const until = returns > rulesOf(game).lastRound ? 'for the rest of the match' : `until round ${returns}`;
  if (to === 'lair')
    return [
      `${hero} goes into a lair and does not come out. No hero ${until}.`,
      `A lair too far for ${hero}, who is out ${until}.`,
    ];
  if (to !== 'enemy') return [`The ${wildTitle(to)} fells ${hero}, who is out ${until}.`];
  return [
    `${hero} is down! ${own} has no hero ${until}.`,
    `${rival} gets the hero. ${hero} is out ${until}.`,
    `Down goes ${hero}, and stays down ${until}.`,
  ];
}

function wordDecree({ side }: DeedSaying, game: Conquest): string[] {
  const { own } = namesOf(side, game);
  const { title, deed, perks } = decreeOf(game, side) ?? {};
  const gist = GISTS[deed?.type ?? perks?.[0]?.type ?? ''];
  const tail = gist ? `: ${gist}.` : '.';
  return [
    `${own} decrees ${title}${tail}`,
    `${own} spends this age’s decree on ${title}${tail}`,
    `${title} from ${own}${tail}`,
  ];
}

export function wordDeed(deed: DeedSaying, game: Conquest): string[] {
  const { own, rival, hero } = namesOf(deed.side, game);
  const city = cityAt(deed.at, game);
  switch (deed.type) {
    case 'heroFalls':
      return wordHeroFalls(deed, game);
    case 'kills':
      return wordKills(deed, game);
    case 'decree':
      return wordDecree(deed, game);
    case 'heroReturns':
      return [`${hero} is back, a little the worse for it.`, `${own} has a hero again.`];
    case 'cityFalls':
      return [
        `${capitalised(city)} falls to ${own}.`,
        `${own} takes ${city}, and its taxes with it.`,
        `A new flag over ${city}: it is ${own}’s.`,
      ];
    case 'shrineFalls':
      return [
        `${own} takes a shrine off ${rival}.`,
        `A shrine changes hands, and its glory goes to ${own}.`,
        `${rival} loses a shrine to ${own}.`,
      ];
    case 'siegeLifted':
      return [
        `${city} is freed, and ${own} breathes again.`,
        `${own} clears the capital. The siege is over.`,
      ];
    case 'desertion':
      return [
        `${own} cannot meet the wages, and a soldier walks.`,
        `No pay, no soldier: a desertion from ${own}’s army.`,
      ];
    case 'lairCleared': {
      const monster = monsterProfile(deed.monster).title;
      if (deed.isStolen)
        return [
          `Daylight robbery. ${rival} did most of the work on that ${monster}, and ${own} takes the shrine.`,
        ];
      return deed.shrines === 1
        ? [
            `${hero} slays the ${monster}, and its lair becomes a shrine.`,
            `The ${monster} is evicted, and ${own} has a shrine.`,
          ]
        : [
            `${hero} clears out the ${monster}. That makes ${few(deed.shrines, 'shrine')}.`,
            `One ${monster} fewer, and ${own} is up to ${few(deed.shrines, 'shrine')}.`,
            `The ${monster} falls to ${hero}: shrine number ${spelt(deed.shrines)}.`,
          ];
    }
    case 'cityFounded':
      return [
        `${own} founds ${city}.`,
        `${capitalised(city)} goes on the map, ${own}’s city number ${spelt(deed.cities)}.`,
      ];
    case 'artLearned': {
      const { title } = artRow(game, deed.art);
      return [
        `${own} puts gold into ${title}.`,
        `${own} learns ${title}.`,
        `Time for study: ${title} for ${own}.`,
      ];
    }
    case 'cityRobbed':
      return [
        `A raider helps itself to ${deed.gold} of ${own}’s gold.`,
        `${own} is robbed of ${deed.gold} gold by a raider.`,
      ];
    case 'dragonSlain':
      return [
        `The Dragon is dead! ${own} lands the last blow, worth ${deed.glory} glory by itself.`,
        `${own} slays the Dragon, and takes ${deed.glory} glory for the last blow.`,
      ];
  }
}

export function wordWild(news: WildSaying): string[] {
  switch (news.type) {
    case 'dragonWakes':
      return [
        `The Dragon is awake, with ${news.hoard} glory for those who dare to hurt it.`,
        `Here comes the Dragon. Its hoard of ${news.hoard} glory is paid out by the wound.`,
      ];
    case 'dragonBurns': {
      const burnt = few(news.burnt, 'unit');
      if (news.dead === 0)
        return [`The Dragon breathes on ${burnt}. All singed, all standing.`, `Dragonfire catches ${burnt}.`];
      return news.dead === news.burnt
        ? [`The Dragon burns ${burnt} to ash.`]
        : [
            `The Dragon breathes on ${burnt}, and kills ${spelt(news.dead)}.`,
            `Dragonfire: ${burnt} burnt, ${spelt(news.dead)} for good.`,
          ];
    }
    case 'dragonReels':
      return [`The Dragon is down to ${news.hp} HP. On damage dealt, ${whoLeads(news.wounds)}.`];
  }
}

export function wordThreat(threat: ThreatSaying, game: Conquest): string[] {
  const { own, rival, hero } = namesOf(threat.side, game);
  const city = cityAt(threat.at, game);
  switch (threat.type) {
    case 'siege':
      return threat.turnsLeft === 1
        ? [
            `Match point. ${own} frees ${city} this turn, or loses.`,
            `Last chance for ${own}: clear the capital now, or it is over.`,
          ]
        : [
            `${rival} is in ${city}! ${own} has ${few(threat.turnsLeft, 'turn')} to free the capital.`,
            `${rival} stands in the capital, and ${own} has ${few(threat.turnsLeft, 'turn')} to do something about it.`,
          ];
    case 'capitalMenaced': {
      const defence = threat.defenders ? `${spelt(threat.defenders)} to defend it` : 'nobody at home';
      return [
        `${own}’s capital is in danger: ${spelt(threat.attackers)} of ${rival}’s army within ${few(NEAR, 'step')}, and ${defence}.`,
        `${rival} is at the gates of ${city}, ${spelt(threat.attackers)} strong, with ${defence}.`,
      ];
    }
    case 'cityOccupied':
      return [
        `${rival} has walked into ${city}. ${own} has this turn to get it back.`,
        `${own} frees ${city} this turn, or ${rival} keeps it.`,
      ];
    case 'heroCutOff':
      return [
        `${hero} is cut off on ${threat.hp} HP, with ${spelt(threat.enemies)} enemies near and no help.`,
        `${hero} is a long way from friends: ${spelt(threat.enemies)} of ${rival}’s army close by, and ${threat.hp} HP.`,
      ];
  }
}
