import { capitalised, keysOf, TIMEOUTS_TO_FORFEIT } from '@lairlands/core';
import {
  actionsOf,
  describeDuelAction,
  describeDuelClock,
  describeDuelConditions,
  describeDuelFlow,
  duelActionOf,
  poolDuelRulesOf,
} from '@lairlands/core/duel/pool';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Figure } from '../../art/Figure.tsx';
import { newest } from '../../settings/newest.ts';
import { describeClock } from '../../ui/spans.ts';
import { ActionFace } from '../shared/dice/ActionFace.tsx';
import { ActionLines } from '../shared/dice/ActionLines.tsx';
import styles from '../shared/RuleCards.module.css';
import { RuleTerms } from '../shared/RuleTerms.tsx';

const rules = poolDuelRulesOf(newest('duel'));
const otherClocks = rules.clock.choices.filter((clock) => clock !== rules.clock.usual);

export function DuelRules(): ReactNode {
  return (
    <section className="stack">
      <h2>Duel</h2>
      <p>
        Two heroes take turns at one pool of dice, so each die that you take is also one that your rival
        cannot have. <Link href="/learn/duel">The lesson</Link> teaches it in two minutes.
      </p>
      <ol>
        {describeDuelFlow(rules).map(([name, text]) => (
          <li key={name}>
            <b>{name}.</b> {text}
          </li>
        ))}
      </ol>
      <h3>Duellists</h3>
      <ul className={styles.ruleCards}>
        {keysOf(rules.heroes).map((kind) => (
          <li key={kind} className={clsx(styles.ruleCard, 'panel')}>
            <Figure kind={kind} tint="red" className={styles.ruleFigure} />
            <p>
              <b className="display">{capitalised(kind)}</b> <small>{rules.heroes[kind].hp} HP</small>
            </p>
            <ActionLines
              hero={kind}
              actions={actionsOf(rules, { kind, techniques: [] })}
              describe={describeDuelAction}
            />
          </li>
        ))}
      </ul>
      <h3>The deck</h3>
      <p>Any hero can use any technique. The dashed box gives the faces that it takes.</p>
      <ul className={styles.ruleCards}>
        {keysOf(rules.techniques).map((id) => {
          const action = duelActionOf(rules, 'warrior', id);
          return (
            <li key={id} className={clsx(styles.technique, 'panel')}>
              <ActionFace action={action}>{describeDuelAction(action)}</ActionFace>
            </li>
          );
        })}
      </ul>
      <h3>Conditions in a Duel</h3>
      <RuleTerms of={describeDuelConditions(rules)} />
      <h3>The clock</h3>
      <p>
        {describeDuelClock(rules)} {TIMEOUTS_TO_FORFEIT} such turns in a row lose. An invite can instead give{' '}
        {otherClocks.map(describeClock).join(' or ')}, and a Duel with a bot has no clock.
      </p>
    </section>
  );
}
