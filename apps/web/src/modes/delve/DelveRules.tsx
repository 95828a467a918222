import { capitalised, gameOf, keysOf } from '@lairlands/core';
import {
  describeBargain,
  describeDepth,
  describeRoomKind,
  describeScore,
  describeStairs,
  foesOn,
  ROOM_KINDS,
  ROOM_TITLES,
  roomsPerFloor,
} from '@lairlands/core/delve';
import { CONDITIONS, describeRage, exampleOf, plainActionOf } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Figure } from '../../art/Figure.tsx';
import { Portrait } from '../../art/Portrait.tsx';
import { newest } from '../../settings/newest.ts';
import { ActionFace } from '../shared/dice/ActionFace.tsx';
import { FoeDetails } from '../shared/dice/FoeDetails.tsx';
import styles from '../shared/RuleCards.module.css';
import { RuleTerms } from '../shared/RuleTerms.tsx';
import { RelicEntry } from './book/RelicEntry.tsx';
import { FirstActions } from './start/FirstActions.tsx';

const { rules } = gameOf(newest('delve'));
const { fight, floors, depths, usualDepth } = rules;
const HEROES = keysOf(fight.heroes);
const usual = depths[usualDepth - 1];

export function DelveRules(): ReactNode {
  return (
    <section className="stack">
      <h2>Delve</h2>
      <p>
        One hero goes down {floors.length} floors of {roomsPerFloor(rules)} rooms, choosing the way on each
        floor’s map. HP carries over, and death ends the run. Slay the last floor’s boss to win.
      </p>
      <h3>A fight</h3>
      <p>
        Each round the dice are rolled first, and each monster shows what it will do. Spend each die on an
        action that takes its face, as its dashed box says, and then end the round. Attack and Guard take any
        number of dice; your skill and each technique take one a round, and some must then rest. Guard lasts
        through the monsters’ reply. You can take dice back until one is rolled or the round ends.{' '}
        {usual && describeRage(fight, usual.rageFrom)}
      </p>
      <ul className={styles.ruleCards}>
        {HEROES.map((hero) => (
          <li key={hero} className={clsx(styles.ruleCard, 'panel')}>
            <Figure kind={hero} tint="blue" className={styles.ruleFigure} />
            <p>
              <b className="display">{capitalised(hero)}</b>{' '}
              <small>
                {fight.heroes[hero].hp} HP · {fight.heroes[hero].dice} dice
              </small>
            </p>
            <FirstActions rules={fight} hero={hero} />
          </li>
        ))}
      </ul>
      <h3>Conditions</h3>
      <RuleTerms of={CONDITIONS.map(exampleOf)} />
      <h3>Rooms</h3>
      <RuleTerms of={ROOM_KINDS.map((kind) => [ROOM_TITLES[kind], describeRoomKind(rules, kind)])} />
      <p>
        You set out with {rules.gold.start} gold. You can know {rules.mostTechniques} techniques, and a
        further one replaces one. {describeStairs(rules)} {describeScore(rules)}
      </p>
      <h3>Depths</h3>
      <RuleTerms
        of={depths.map(({ title }, index) => [
          title,
          describeDepth(rules, index + 1).join(' ') || 'The rules above.',
        ])}
      />
      <h3>The daily Delve</h3>
      <p>
        Until midnight UTC, everyone has the same hero, map, monsters and offers, and their own dice. Your
        first run goes on the day’s board, unless you take a hint. You can watch the others’ runs once you
        have finished yours.
      </p>
      <h3>Every card</h3>
      <Cards />
    </section>
  );
}

/** Folded away, for those who would rather find them in play. */
function Cards(): ReactNode {
  return (
    <div>
      <details>
        <summary>Techniques</summary>
        <ul className={styles.ruleCards}>
          {keysOf(fight.techniques).map((id) => {
            const { hero } = fight.techniques[id];
            return (
              <li key={id} className={clsx(styles.technique, 'panel')}>
                <ActionFace rules={fight} action={plainActionOf(fight, hero ?? 'warrior', id)} />
                <span className="label">{hero ?? 'Any hero'}</span>
              </li>
            );
          })}
        </ul>
      </details>
      <details>
        <summary>Monsters</summary>
        <ul className={styles.ruleCards}>
          {floors.flatMap((floor) =>
            foesOn(floor).map((kind) => (
              <li key={`${floor.id} ${kind}`} className={clsx(styles.ruleCard, 'panel')}>
                <Portrait kind={kind} tint="monster" />
                <p>
                  <b className="display">{fight.foes[kind].title}</b>{' '}
                  <small>
                    {fight.foes[kind].hp} HP · {floor.title}
                  </small>
                </p>
                <FoeDetails rules={fight} kind={kind} />
              </li>
            )),
          )}
        </ul>
      </details>
      <details>
        <summary>Relics</summary>
        <ul className={styles.ruleCards}>
          {keysOf(fight.relics).map((relic) => (
            <RelicEntry key={relic} rules={fight} relic={relic} />
          ))}
        </ul>
      </details>
      <details>
        <summary>Bargains</summary>
        <RuleTerms
          of={keysOf(rules.bargains).map((id) => [rules.bargains[id].title, describeBargain(rules, id)])}
        />
      </details>
    </div>
  );
}
