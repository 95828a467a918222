import {
  afterTaking,
  delveRulesOf,
  describeTerm,
  type Offer,
  type Run,
  type Term,
} from '@lairlands/core/delve';
import { actionOf, describeAction, describeRelic, type Relic } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { RelicIcon } from '../../shared/fight/RelicIcon.tsx';
import { DungeonIcon } from '../DungeonIcon.tsx';
import styles from './Bargain.module.css';
import { Change, ChangedText } from './Change.tsx';

interface Props {
  readonly run: Run;
  readonly offer: Offer & { type: 'bargain' };
  readonly chosen: boolean;
}

/** What a shrine asks and gives, and exactly where that would leave the hero. */
export function Bargain({ run, offer, chosen }: Props): ReactNode {
  const rules = delveRulesOf(run);
  const { fight } = rules;
  const { title, give, get } = rules.bargains[offer.bargain];
  const { hero, gold } = afterTaking(run, offer);
  const [had, has] = [run.hero.kit, hero.kit];
  const figures = [
    ['HP', run.hero.hp, hero.hp],
    ['Max HP', run.hero.maxHP, hero.maxHP],
    ['Gold', run.gold, gold],
  ] as const;
  const sharpened = has.sharpened.filter((id) => !had.sharpened.includes(id));
  const list = (terms: readonly Term[]): string =>
    terms
      .map((term) => describeTerm(rules, term, offer.relic && fight.relics[offer.relic].title))
      .join(' and ');
  const cardsOf = (relics: readonly Relic[], without: readonly Relic[]): ReactNode =>
    relics
      .filter((relic) => !without.includes(relic))
      .map((relic) => (
        <p key={relic} className={styles.detail}>
          <RelicIcon relic={relic} />
          <span>
            <b>{fight.relics[relic].title}.</b> {describeRelic(fight, relic)}
          </span>
        </p>
      ));
  return (
    <section className={clsx(styles.bargain, 'panel glass')} data-chosen={chosen || undefined}>
      <h3>
        <DungeonIcon name={offer.bargain} /> {title}
      </h3>
      <div className={styles.side} data-side="give">
        <p>
          <span className="label">Give</span> <b className="display">{list(give)}</b>
        </p>
        {cardsOf(had.relics, has.relics)}
      </div>
      <div className={styles.side} data-side="get">
        <p>
          <span className="label">Get</span> <b className="display">{list(get)}</b>
        </p>
        {cardsOf(has.relics, had.relics)}
        {sharpened.map((id) => (
          <p key={id} className={styles.detail}>
            <span>
              <b>{actionOf(fight, hero, id).title}.</b>{' '}
              <ChangedText
                from={describeAction(fight, actionOf(fight, run.hero, id))}
                to={describeAction(fight, actionOf(fight, hero, id))}
              />
            </span>
          </p>
        ))}
        {get.some(({ type }) => type.startsWith('sharpen')) && had.sharpened.length > 0 && (
          <p className={clsx(styles.detail, 'muted')}>Nothing is sharpened twice.</p>
        )}
      </div>
      <ul className={styles.outcome}>
        {figures
          .filter(([, from, to]) => from !== to)
          .map(([name, from, to]) => (
            <li key={name}>
              {name} <Change from={from} to={to} worse={to < from} />
            </li>
          ))}
      </ul>
    </section>
  );
}
