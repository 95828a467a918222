import { narrateBattle } from '../../../battle/narrateBattle.ts';
import { heroProfile, monsterProfile } from '../../../battle/roster.ts';
import { capitalised, type Subject, says, thirdPerson, withArticle, YOU } from '../../../grammar.ts';
import type { Figure, Report } from '../events.ts';
import { Atlas, IMPROVEMENTS, isLand } from '../map/terrain.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, Side, Spoils } from '../state.ts';

/** The screen rounds HP up, so that nothing alive shows 0. It forgives the error of binary fractions. */
export function shownHP(hp: number): number {
  return hp > 0 ? Math.max(1, Math.ceil(hp - 1e-9)) : 0;
}

/** An amount of damage or healing, to one decimal. */
export function shownAmount(amount: number): number {
  return Math.round(amount * 10) / 10;
}

export function unitTitle(state: Conquest, { side, kind }: Pick<Figure, 'side' | 'kind'>): string {
  return kind === 'hero' ? state.sides[side].hero.name : capitalised(kind);
}

const DEEDS = { kill: 'the kill', fallenHero: 'the fallen hero', lair: 'the lair' };

/** Tells an event to the player of `reader`, or in neutral words when there is none. */
export function narrate(event: Report, state: Conquest, reader?: Side): string {
  const people = (side: Side): Subject => (side === reader ? YOU : thirdPerson(capitalised(side)));
  const goesByName = ({ kind }: Figure): boolean =>
    kind === 'hero' && state.sides.blue.hero.name !== state.sides.red.hero.name;
  const named = (unit: Figure): string =>
    goesByName(unit) ? unitTitle(state, unit) : `${people(unit.side).possessive} ${unitTitle(state, unit)}`;
  const subject = (unit: Figure): string => (goesByName(unit) ? named(unit) : capitalised(named(unit)));

  switch (event.type) {
    case 'turnBegan':
      return `Round ${event.round} · ${capitalised(people(event.side).possessive)} turn`;
    case 'lairOpened':
      return `The lair at ${event.at} opens.`;
    case 'cityTaken':
      return `${says(people(event.side), 'capture')} ${event.name}.`;
    case 'shrineTaken':
      return `${says(people(event.side), 'claim')} the shrine at ${event.at}.`;
    case 'besieged': {
      const when = event.turnsLeft === 1 ? 'next turn' : `in ${event.turnsLeft} turns`;
      return `${says(people(event.side), 'hold')} ${event.name}. The capital falls ${when} unless it is freed.`;
    }
    case 'earned':
      return event.gold < 0
        ? `${says(people(event.side), 'collect')} ${listSpoils({ ...event, gold: 0 })}, and upkeep takes ${-event.gold} gold more than comes in.`
        : `${says(people(event.side), 'collect')} ${listSpoils(event)}.`;
    case 'rewarded':
      return `${says(people(event.side), 'gain')} ${listSpoils(event)} for ${DEEDS[event.deed]}.`;
    case 'moved':
      return `${subject(event.unit)} moves from ${event.unit.at} to ${event.to}.`;
    case 'sighted':
      return `${subject(event.unit)} is sighted at ${event.unit.at}.`;
    case 'lostSight':
      return `${subject(event.unit)}, last seen at ${event.unit.at}, is out of sight.`;
    case 'struck':
      return `${subject(event.unit)} hits ${named(event.target)} for ${shownAmount(event.amount)} (${shownHP(event.hp)} left).`;
    case 'shotWide':
      return `${subject(event.unit)} shoots at ${event.at} and hits nothing.`;
    case 'heroSkill': {
      const { skill } = heroProfile(state.sides[event.unit.side].hero.kind);
      return `${subject(event.unit)} uses ${skill.name}${event.paid ? `, paying ${event.paid} HP` : ''}.`;
    }
    case 'mended':
      return `${subject(event.unit)} regains ${shownAmount(event.amount)} (${shownHP(event.hp)} HP).`;
    case 'rested':
      return `${subject(event.unit)} rests and regains ${shownAmount(event.amount)} (${shownHP(event.hp)} HP).`;
    case 'founded':
      return `${says(people(event.unit.side), 'found')} ${event.city} at ${event.unit.at}.`;
    case 'recruited':
      return `${event.city} recruits ${withArticle(unitTitle(state, event.unit))}.`;
    case 'improved': {
      const terrain = Atlas.of(state).terrainAt(event.unit.at);
      return `${subject(event.unit)} builds a ${IMPROVEMENTS[isLand(terrain) ? terrain : 'plains']} at ${event.unit.at}.`;
    }
    case 'reloaded':
      return `${subject(event.unit)} reloads.`;
    case 'killed':
      return event.unit.kind === 'hero'
        ? `${subject(event.unit)} is out for ${rulesOf(state).heroReturn.wait} turns.`
        : `${subject(event.unit)} falls.`;
    case 'retired':
      return `${subject(event.unit)} has done its last job.`;
    case 'disbanded':
      return `${subject(event.unit)} is disbanded.`;
    case 'deserted':
      return `${subject(event.unit)} goes unpaid and deserts.`;
    case 'heroReturned':
      return `${subject(event.unit)} returns at ${event.unit.at}.`;
    case 'fightBegan':
      return `${subject(event.unit)} challenges ${event.monster} the ${monsterProfile(event.kind).title}.`;
    case 'undone':
      return `${says(people(event.side), 'take')} back an order.`;
    case 'fought':
      return narrateBattle(event.blow, {
        hero: event.unit.side === reader ? undefined : named(event.unit),
        monster: event.monster,
        round: 'Fight round',
      });
  }
}

function listSpoils({ gold, glory }: Spoils): string {
  return [gold && `${gold} gold`, glory && `${glory} glory`].filter(Boolean).join(' and ') || 'nothing';
}
