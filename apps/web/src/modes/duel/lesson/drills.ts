import {
  boutWinner,
  duelActionOf,
  heroAt,
  isSettled,
  legalTakes,
  type PoolDuel,
  type PoolDuelRules,
} from '@lairlands/core/duel/pool';
import { type ActionId, describeFaces } from '@lairlands/core/fight';
import type { Coach } from '../pool/Coach.ts';
import {
  attackWith,
  CRUSHING,
  lastStand,
  PUPIL_HERO,
  positionOf,
  RIVAL_HERO,
  RIVAL_NAME,
  TEMPTING,
} from './positions.ts';
import { type Exchange, exchange, hpLostIn, PUPIL } from './sparring.ts';

export interface Advice extends Omit<Coach, 'says'> {
  readonly text: string;
  /** The drill is over. */
  readonly verdict?: 'passed' | 'failed';
}

/** One position of the lesson. The pupil may take anything, and is told what came of it. */
export interface Drill {
  readonly title: string;
  readonly start: PoolDuel;
  advise(course: readonly Exchange[]): Advice;
}

function answeredWith({ answers }: Exchange, action: ActionId): boolean {
  return answers.some((answer) => answer.action === action);
}

function takingDice(rules: PoolDuelRules): Drill {
  const { skill } = rules.heroes[PUPIL_HERO];
  const start = positionOf(rules, [Math.min(...skill.faces), 3, 3, 4, TEMPTING, TEMPTING]);
  const prompts: readonly (readonly [ActionId, string])[] = [
    ['attack', `You and ${RIVAL_NAME} share these dice. Take a ${TEMPTING}, and spend it on Attack.`],
    ['guard', 'Now spend one on Guard, which stops damage until it is used up.'],
    [
      'skill',
      `Try your skill: ${skill.title} takes only ${describeFaces(skill.faces)}, and only once a pool.`,
    ],
  ];
  return {
    title: 'Take a die',
    start,
    advise(course): Advice {
      const duel = course.at(-1)?.after ?? start;
      if (isSettled(rules, duel))
        return {
          text: `The pool is empty. In a Duel, ${rules.pool} new dice are rolled, and the other player starts.`,
          verdict: 'passed',
        };
      const answer = course.at(-1)?.answers.at(-1);
      const news = answer
        ? `${RIVAL_NAME} took a ${answer.die} for ${duelActionOf(rules, RIVAL_HERO, answer.action).title}. `
        : '';
      const [action, text] = prompts[course.length] ?? [];
      const take = legalTakes(rules, duel).findLast((each) => each.action === action);
      return take && text
        ? { text: news + text, dice: [take.die], actions: [take.action] }
        : { text: `${news}Take any die that is left, and spend it.` };
    },
  };
}

/** The same position twice: first the 6 is left, and then it is denied. */
function leavingAndDenying(rules: PoolDuelRules): Drill[] {
  const { title: blow } = rules.heroes[RIVAL_HERO].skill;
  const start = positionOf(rules, [3, 4, TEMPTING, CRUSHING]);
  const crushed = hpLostIn(exchange(rules, start, attackWith(TEMPTING)));
  const rivalActions = ['skill'] as const;
  const leaving: Drill = {
    title: 'Read your rival',
    start,
    advise([made]): Advice {
      if (!made)
        return {
          text: `${RIVAL_NAME}’s best blow hangs under each die: ${blow} takes the ${CRUSHING}. Leave it this once. Attack with the ${TEMPTING}, and watch.`,
          dice: [TEMPTING],
          actions: ['attack'],
          rivalActions,
        };
      const text = answeredWith(made, 'skill')
        ? `The ${CRUSHING} that you left cost you ${hpLostIn(made)} HP. Let’s play that take again.`
        : `You saw it coming, and left no ${CRUSHING}. Once more, to count what that saves.`;
      return { text, rivalActions, verdict: 'passed' };
    },
  };
  const denying: Drill = {
    title: 'Deny a die',
    start,
    advise([made]): Advice {
      if (!made)
        return {
          text: `The same dice. A die that you take is one that ${RIVAL_NAME} cannot have, so take the ${CRUSHING} yourself.`,
          dice: [CRUSHING],
          rivalActions,
        };
      const lost = hpLostIn(made);
      return answeredWith(made, 'skill')
        ? {
            text: `The ${CRUSHING} was still there, and ${blow} cost you ${lost} HP.`,
            rivalActions,
            verdict: 'failed',
          }
        : {
            text: `No ${blow}! You lost ${lost} HP, not ${crushed}. That take saved you ${crushed - lost}.`,
            verdict: 'passed',
          };
    },
  };
  return [leaving, denying];
}

function onYourOwn(rules: PoolDuelRules): Drill {
  const { start, threat, die } = lastStand(rules);
  const { title } = duelActionOf(rules, RIVAL_HERO, threat);
  return {
    title: 'Win the bout',
    start,
    advise(course): Advice {
      const last = course.at(-1);
      if (!last)
        return {
          text: `Two Attacks would win, but you have only ${heroAt(start, PUPIL).hp} HP. Read all of ${RIVAL_NAME}’s actions. Which die first?`,
        };
      const failed = { rivalActions: [threat], verdict: 'failed' } as const;
      if (boutWinner(rules, last.after) === PUPIL)
        return {
          text: `Won, by denying the ${die}! In a Duel you each draft a technique before a bout, and ${rules.boutsToWin} bouts win.`,
          verdict: 'passed',
        };
      if (answeredWith(last, threat))
        return { text: `You left the ${die}, and that is just what ${title} needs.`, ...failed };
      return !isSettled(rules, last.after) && last.take.action === 'attack'
        ? { text: `No ${die}, no ${title}, and you still stand. Finish it.` }
        : { text: `${RIVAL_NAME} still stands. Both of your takes must be Attacks.`, verdict: 'failed' };
    },
  };
}

export function drillsOf(rules: PoolDuelRules): readonly Drill[] {
  return [takingDice(rules), ...leavingAndDenying(rules), onYourOwn(rules)];
}
