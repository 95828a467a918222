import { type Art, rulesOf } from '@lairlands/core/conquest';
import { ageOf, ageTitle } from '@lairlands/core/conquest/ages';
import { artRow, describeArt, describeUnit } from '@lairlands/core/conquest/arts';
import { recruitRow, recruitsOf } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import { type ReactNode, useId } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { percent } from '../../shared/numberText.ts';
import { CourtIcon } from '../court/CourtIcon.tsx';
import { nameOf, type Reading, sideDoes } from '../court/reader.ts';
import styles from './ArtGrid.module.css';
import type { ArtOffer } from './offers.ts';

interface Props extends Reading {
  readonly offers: readonly ArtOffer[];
  readonly chosen: Art;
  readonly onChoose: (art: Art) => void;
}

/** Every art, an age to a column. They are one group of radio buttons. */
export function ArtGrid({ state, reader, offers, chosen, onChoose }: Props): ReactNode {
  const group = useId();
  const ageOfOffer = ({ art }: ArtOffer): number => artRow(state, art).age;
  const card = ({ art, price, usual, knownBy, early, hindrance }: ArtOffer): ReactNode => {
    const known = reader ? knownBy.includes(reader) : knownBy.length > 0;
    return (
      <label
        key={art}
        className={clsx('card panel', styles.art, known && styles.known, hindrance && styles.hindered)}
      >
        <input type="radio" name={group} checked={art === chosen} onChange={() => onChoose(art)} />
        <CourtIcon name={art} />
        <b className={styles.artTitle}>{artRow(state, art).title}</b>{' '}
        <span className={styles.terms}>
          {!(known && reader) && (
            <span className={styles.price}>
              <Icon name={early ? 'lock' : 'gold'} /> {price}
              <span className="unseen"> gold</span> {price < usual && <s aria-hidden="true">{usual}</s>}
            </span>
          )}{' '}
          {knownBy.map((side) => (
            <span key={side} className={clsx(styles.scholar, side)}>
              <span className="unseen"> known to </span>
              {nameOf(side, reader)}
            </span>
          ))}
        </span>{' '}
        <small className={styles.effect}>{describeArt(state, art)}</small>
      </label>
    );
  };
  return (
    <div className={styles.artGrid}>
      {[...new Set(offers.map(ageOfOffer))].map((age) => (
        <fieldset key={age}>
          <legend className={clsx(age === ageOf(state) && styles.present)}>{ageTitle(state, age)}</legend>
          <div>{offers.filter((offer) => ageOfOffer(offer) === age).map(card)}</div>
        </fieldset>
      ))}
    </div>
  );
}

/** What the chosen art does, and what bears on learning it. */
export function ArtSummary({ state, reader, offer }: Reading & { offer: ArtOffer }): ReactNode {
  const { art, hindrance, catchingUp, knownBy } = offer;
  const unlocks = recruitsOf(state).filter((kind) => recruitRow(state, kind).needs === art);
  const rivals = knownBy.filter((side) => side !== reader);
  return (
    <p className={styles.artSummary} aria-live="polite">
      <b>{artRow(state, art).title}.</b> {describeArt(state, art)}{' '}
      {unlocks.map((kind) => `${describeUnit(state, kind)} `)}
      {rivals.map((side) => `${sideDoes(side, reader, 'know')} it. `)}
      {catchingUp && (
        <span className={styles.saving}>
          You are behind in glory, so it costs {percent(rulesOf(state).catchUp ?? 0)} less.{' '}
        </span>
      )}
      <span className="problem">{hindrance}</span>
    </p>
  );
}
