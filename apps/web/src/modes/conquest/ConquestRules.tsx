import { capitalised, keysOf } from '@lairlands/core';
import { describeRules, lairHP, rulesOf, TRIALS } from '@lairlands/core/conquest';
import { ageTitle, describeTrial, TRIAL_TITLES } from '@lairlands/core/conquest/ages';
import {
  artRow,
  artsOf,
  describeArt,
  describeDecree,
  describePerk,
  describeUnit,
  giftOf,
} from '@lairlands/core/conquest/arts';
import { describeBonus, spoilsOf } from '@lairlands/core/conquest/economy';
import { describeMapSkill, forayRulesOf } from '@lairlands/core/conquest/orders';
import { heroRow, recruitRow, recruitsOf, TRAITS, type UnitRow } from '@lairlands/core/conquest/units';
import { wildRow, wildRulesOf } from '@lairlands/core/conquest/wilds';
import { describeAction, plainActionOf } from '@lairlands/core/fight';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
import { newest } from '../../settings/newest.ts';
import { Figures } from '../shared/Figures.tsx';
import { RuleTerms } from '../shared/RuleTerms.tsx';

const NEWEST = newest('conquest');
const rules = rulesOf(NEWEST);
const TEXT = describeRules(NEWEST);
const AGES = rules.ages?.list.map((_, index) => index + 1) ?? [];

function columns({ hp, moves, attack, range, armor }: UnitRow): Record<string, string | number> {
  return { HP: hp, Moves: moves, Attack: attack || '–', Range: range || '–', Armor: armor || '–' };
}

function Topic({ title, of }: { title?: string; of: keyof typeof TEXT }): ReactNode {
  return (
    <>
      {title && <h3>{title}</h3>}
      {TEXT[of].map((text) => (
        <p key={text}>{text}</p>
      ))}
    </>
  );
}

export function ConquestRules(): ReactNode {
  const trials = TRIALS.filter((kind) => rules.ages?.list.some(({ trials }) => trials.includes(kind)));
  return (
    <section className="stack">
      <h2>Conquest</h2>
      <Topic of="goal" />
      <p>
        <Link href="/learn">The guide</Link> teaches all this by playing.
      </p>
      <h3>A turn</h3>
      <ol>
        {TEXT.turn.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ol>
      <Topic title="Glory" of="glory" />
      <Topic title="Trials" of="trials" />
      <RuleTerms of={trials.map((kind) => [TRIAL_TITLES[kind], describeTrial(kind)])} />
      <Topic title="Arts" of="arts" />
      <Arts />
      <Topic title="Units and counters" of="units" />
      <Units that={({ faction, needs }) => !faction && !needs} />
      <Units that={({ faction, needs }) => !faction && needs !== undefined} />
      <Topic title="Factions" of="factions" />
      <Factions />
      <Topic title="Heroes and gifts" of="heroes" />
      <Heroes />
      <Topic title="Lairs" of="lairs" />
      <Lairs />
      <Topic title="Raiders and the Dragon" of="wilds" />
      <Wilds />
      <Topic title="Undo and standing orders" of="orders" />
      <Topic title="Fog" of="fog" />
    </section>
  );
}

function Arts(): ReactNode {
  return AGES.map((age) => (
    <Fragment key={age}>
      <h4 className="label">{ageTitle(NEWEST, age)}</h4>
      <RuleTerms
        of={artsOf(NEWEST)
          .map((art) => ({ art, ...artRow(NEWEST, art) }))
          .filter((row) => row.age === age)
          .map(({ art, title, cost }) => [title, `${cost} gold. ${describeArt(NEWEST, art)}`])}
      />
    </Fragment>
  ));
}

function Units({ that }: { that: (row: ReturnType<typeof recruitRow>) => boolean }): ReactNode {
  const kinds = recruitsOf(NEWEST).filter((kind) => that(recruitRow(NEWEST, kind)));
  return (
    <Figures
      of={kinds.map((kind) => {
        const { cost, needs, faction, ...row } = recruitRow(NEWEST, kind);
        const whose = faction ? `${capitalised(faction)} only. ` : '';
        return {
          name: TRAITS[kind].title,
          picture: `pieces/unit-${kind}-blue`,
          numbers: { Cost: cost, ...columns(row) },
          note: `${whose}${needs ? `Needs ${artRow(NEWEST, needs).title}. ` : ''}${describeUnit(NEWEST, kind)}`,
        };
      })}
    />
  );
}

function Factions(): ReactNode {
  return (
    <>
      <Figures
        of={keysOf(rules.factions).map((kind) => {
          const decree = rules.decrees?.[kind];
          return {
            name: capitalised(kind),
            picture: `scenery/capital-${kind}-3-blue`,
            note: (
              <>
                <p>{describeBonus(kind, NEWEST)}</p>
                {decree && (
                  <p>
                    <b>{decree.title}.</b> {describeDecree(decree)}
                  </p>
                )}
              </>
            ),
          };
        })}
      />
      <Units that={({ faction }) => faction !== undefined} />
    </>
  );
}

function Heroes(): ReactNode {
  const { gifts, cards } = forayRulesOf(NEWEST);
  return (
    <>
      <Figures
        of={keysOf(rules.heroes).map((kind) => ({
          name: capitalised(kind),
          picture: `figures/${kind}-blue`,
          numbers: columns(heroRow(NEWEST, kind)),
          note: `Skill: ${describeMapSkill(heroRow(NEWEST, kind).skill)}`,
        }))}
      />
      <div>
        {keysOf(rules.heroes).map((hero) => (
          <details key={hero}>
            <summary>The {capitalised(hero)}’s gifts</summary>
            <RuleTerms
              of={gifts[hero].flatMap((offer, level) =>
                offer.map(({ technique, perk }): [string, string] => [
                  giftOf(NEWEST, hero, technique).title,
                  `For lair ${level + 1}. ${describePerk(perk)} In a lair: ${describeAction(cards, plainActionOf(cards, hero, technique))}`,
                ]),
              )}
            />
          </details>
        ))}
      </div>
    </>
  );
}

function Lairs(): ReactNode {
  return (
    <Figures
      of={keysOf(rules.lairs).map((kind) => {
        const { gold, glory } = spoilsOf(NEWEST, kind);
        return {
          name: capitalised(kind),
          picture: `scenery/lair-${kind}`,
          numbers: { HP: lairHP(NEWEST, kind), Gold: gold, Glory: glory },
        };
      })}
    />
  );
}

function Wilds(): ReactNode {
  return (
    <Figures
      of={keysOf(wildRulesOf(NEWEST).kinds).map((kind) => {
        const { hp, moves, attack, glory } = wildRow(NEWEST, kind);
        return {
          name: capitalised(kind),
          picture: `pieces/${kind}-monster`,
          numbers: { HP: hp, Moves: moves, Attack: attack, Glory: glory },
        };
      })}
    />
  );
}
