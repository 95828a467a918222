import { narrateBattle } from '../../../battle/narrateBattle.ts';
import { heroProfile, monsterProfile } from '../../../battle/roster.ts';
import { narrateFight } from '../../../fight/words/narrateFight.ts';
import { capitalised, type Subject, says, thirdPerson, withArticle, YOU } from '../../../grammar.ts';
import { ageTitle, worthOfAge } from '../ages/ages.ts';
import { TRIAL_TITLES } from '../ages/describeTrial.ts';
import { leaderOf } from '../ages/trials.ts';
import { artRow, decreeOf, giftOf } from '../arts/perks.ts';
import type { Feat, Figure, Report } from '../events.ts';
import { improvementAt } from '../map/terrain.ts';
import { forayRulesOf } from '../orders/foray.ts';
import { rulesOf } from '../rules/rulesets.ts';
import { type Conquest, enemyOf, type Side, type Spoils, type WildKind } from '../state.ts';
import { TRAITS } from '../units/traits.ts';

/** The screen rounds HP up, so that nothing alive shows 0. It forgives the error of binary fractions. */
export function shownHP(hp: number): number {
  return hp > 0 ? Math.max(1, Math.ceil(hp - 1e-9)) : 0;
}

/** An amount of damage or healing, to one decimal. */
export function shownAmount(amount: number): number {
  return Math.round(amount * 10) / 10;
}

export function unitTitle(state: Conquest, { side, kind }: Pick<Figure, 'side' | 'kind'>): string {
  return kind === 'hero' ? state.sides[side].hero.name : TRAITS[kind].title;
}

export function wildTitle(kind: WildKind): string {
  return kind === 'dragon' ? 'Dragon' : `${monsterProfile(kind).title} raider`;
}

const FEATS: Record<Feat, string> = {
  kill: 'the kill',
  fallenHero: 'the fallen hero',
  lair: 'the lair',
  raider: 'the raider',
  dragon: 'wounding the Dragon',
  pillage: 'the pillage',
  harvest: 'the harvest',
};

/** Tells an event to the player of `reader`, or in neutral words when there is none. What needs no telling is empty. */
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
      return `${says(people(event.side), 'gain')} ${listSpoils(event)} for ${FEATS[event.deed]}.`;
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
    case 'fed':
      return `${subject(event.unit)} feeds, and regains ${shownAmount(event.amount)} (${shownHP(event.hp)} HP).`;
    case 'mended':
      return `${subject(event.unit)} regains ${shownAmount(event.amount)} (${shownHP(event.hp)} HP).`;
    case 'rested':
      return `${subject(event.unit)} rests and regains ${shownAmount(event.amount)} (${shownHP(event.hp)} HP).`;
    case 'founded':
      return `${says(people(event.unit.side), 'found')} ${event.city} at ${event.unit.at}.`;
    case 'recruited':
      return `${event.city} recruits ${withArticle(unitTitle(state, event.unit))}.`;
    case 'improved':
      return `${subject(event.unit)} builds a ${improvementAt(state, event.unit.at)} at ${event.unit.at}.`;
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
    case 'diced': {
      const { unit, monster: name, kind, blow } = event;
      // The match has rounds of its own.
      if (blow.type === 'rolled') return `Fight round ${blow.round} · the dice show ${blow.dice.join(', ')}.`;
      const hero = { kind: state.sides[unit.side].hero.kind, name: named(unit) };
      return (
        narrateFight(forayRulesOf(state).cards, blow, {
          hero,
          own: unit.side === reader,
          foes: [{ kind, name }],
        }) ?? ''
      );
    }
    case 'withdrew':
      return `${subject(event.unit)} leaves the lair.`;
    case 'sacrificed':
      return `${subject(event.unit)} is sacrificed.`;
    case 'pillaged':
      return `${subject(event.unit)} pillages the ${improvementAt(state, event.unit.at)} at ${event.unit.at}.`;
    case 'learned':
      return `${says(people(event.side), 'learn')} ${artRow(state, event.art).title}.`;
    case 'decreed':
      return `${says(people(event.side), 'decree')} ${decreeOf(state, event.side)?.title}.`;
    case 'grew': {
      const { capital: at, hero } = state.sides[event.side];
      return `${subject({ side: event.side, kind: 'hero', at })} masters ${giftOf(state, hero.kind, event.gift).title}.`;
    }
    case 'ageBegan':
      return `The ${ageTitle(state, event.age)} begins. Glory counts ${timesOver(worthOfAge(state, event.age))}.`;
    case 'trialsDrawn':
      return `The trials of the ${ageTitle(state, event.age)}: ${event.trials.map((kind) => TRIAL_TITLES[kind]).join(' and ')}.`;
    case 'trialJudged': {
      const { trial, glory } = event;
      const winner = leaderOf(trial);
      if (!winner)
        return `${TRIAL_TITLES[trial.kind]} is tied at ${trial.blue}${glory ? `, for ${glory} glory each` : ''}.`;
      return `${says(people(winner), 'win')} ${TRIAL_TITLES[trial.kind]}, ${trial[winner]} to ${trial[enemyOf(winner)]}, for ${glory} glory.`;
    }
    case 'wildCame':
      return event.wild.kind === 'dragon'
        ? `The Dragon wakes at ${event.wild.at}.`
        : `${capitalised(withArticle(wildTitle(event.wild.kind)))} sets out from the lair at ${event.from}.`;
    case 'wildMoved':
      return `The ${wildTitle(event.wild.kind)} moves from ${event.wild.at} to ${event.to}.`;
    case 'breathed':
      return `The Dragon burns all around ${event.wild.at}.`;
    case 'mauled':
      return `The ${wildTitle(event.wild.kind)} hits ${named(event.unit)} for ${shownAmount(event.amount)} (${shownHP(event.hp)} left).`;
    case 'plundered':
      return `The ${wildTitle(event.wild.kind)} ${event.gold > 0 ? `takes ${event.gold} gold from` : 'finds no gold in'} ${event.city}.`;
    case 'hunted':
      return `${subject(event.unit)} hits the ${wildTitle(event.wild.kind)} for ${shownAmount(event.amount)} (${shownHP(event.hp)} left).`;
    case 'wildSlain':
      return `${says(people(event.side), 'slay')} the ${wildTitle(event.wild.kind)}.`;
  }
}

function timesOver(worth: number): string {
  return { 2: 'double', 3: 'triple' }[worth] ?? `${worth} times over`;
}

function listSpoils({ gold, glory }: Spoils): string {
  return [gold && `${gold} gold`, glory && `${glory} glory`].filter(Boolean).join(' and ') || 'nothing';
}
