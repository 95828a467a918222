import { capitalised, keysOf, type Seat } from '@lairlands/core';
import { type HeroKind, heroProfile } from '@lairlands/core/battle';
import { rulesOf, sideOf } from '@lairlands/core/conquest';
import { describeBonus } from '@lairlands/core/conquest/economy';
import { describeMapSkill } from '@lairlands/core/conquest/orders';
import { heroRow } from '@lairlands/core/conquest/units';
import { whyNotName } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../art/Icon.tsx';
import { Picture } from '../../art/Picture.tsx';
import { Portrait } from '../../art/Portrait.tsx';
import type { Seated } from '../../match/ModeUi.ts';
import { useSession } from '../../match/session/useSession.ts';
import { setUp, useMatchSetup } from '../../settings/matchSetup.ts';
import { playSound } from '../../settings/sounds.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Diorama, type Prop } from '../../ui/Diorama.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { SeatedPick } from '../shared/heroes/SeatedPick.tsx';
import { SkillLine } from '../shared/heroes/SkillLine.tsx';
import { type HeroStats, StatBars } from '../shared/heroes/StatBars.tsx';
import styles from './PickScreen.module.css';
import { Gifts } from './pick/Gifts.tsx';
import { Heritage } from './pick/Heritage.tsx';
import { ownUnitOf } from './pick/ownUnitOf.ts';

/** The last pick may have been made under another ruleset. */
function lastOrFirst<Kind>(last: Kind, offered: readonly Kind[]): Kind {
  return offered.includes(last) ? last : (offered[0] ?? last);
}

function choose(choice: Parameters<typeof setUp>[0]): void {
  playSound('select');
  setUp(choice);
}

export function PickScreen({ seat, ...seated }: Seated<'conquest'> & { seat: Seat }): ReactNode {
  const { viewerState, busy, send } = seated;
  const { view } = viewerState;
  const { dice } = useSession<'conquest'>();
  const { heroName: name, ...last } = useMatchSetup();
  const side = sideOf(seat);
  const [factions, heroes] = [keysOf(rulesOf(view).factions), keysOf(rulesOf(view).heroes)];
  const hero = lastOrFirst(last.hero, heroes);
  const faction = lastOrFirst(last.faction, factions);
  const skillOf = (kind: HeroKind): string => describeMapSkill(heroRow(view, kind).skill);
  const statsOf = (kind: HeroKind): HeroStats => {
    const { hp, moves, attack, range, armor } = heroRow(view, kind);
    return { HP: hp, Attack: attack, Range: range, Moves: moves, Armor: armor };
  };
  const ownUnit = ownUnitOf(view, faction);
  const guard: Prop[] = ownUnit ? [[`pieces/unit-${ownUnit}-${side}`, 58, 88, 30, 'idle']] : [];
  const ready = (
    <button
      type="button"
      className={clsx('button main', styles.ready)}
      disabled={busy || whyNotName(name) !== undefined}
      onClick={() => send(() => dice.pick({ faction, hero, name }))}
    >
      Ready
    </button>
  );
  return (
    <Scene place="home" dim>
      <SeatedPick seated={seated} seat={seat} title="Choose your people and hero" side={side} ready={ready}>
        <div className={clsx(styles.muster, side)}>
          <Choice
            legend="Faction"
            options={factions}
            value={faction}
            onChange={(chosen) => choose({ faction: chosen })}
          >
            {(kind) => (
              <>
                <span className={styles.capital}>
                  <Picture name={`scenery/capital-${kind}-3-${side}`} fallback={<Icon name={kind} />} />
                </span>
                <Words title={kind}>{describeBonus(kind, view)}</Words>
              </>
            )}
          </Choice>
          <Choice legend="Hero" options={heroes} value={hero} onChange={(chosen) => choose({ hero: chosen })}>
            {(kind) => (
              <>
                <Portrait kind={kind} tint={side} />
                <Words title={kind}>{`${heroProfile(kind).skill.name}: ${skillOf(kind)}`}</Words>
              </>
            )}
          </Choice>
          <div className={styles.showcase}>
            <Diorama
              className={styles.homeland}
              isle={96}
              props={[
                ['scenery/forest-0', 84, 60, 26],
                ['scenery/forest-1', 16, 62, 24],
                [`scenery/capital-${faction}-3-${side}`, 62, 60, 54],
                ['scenery/farm-0', 72, 79, 20],
                [`figures/${hero}-${side}`, 34, 85, 62],
                ...guard,
              ]}
            />
            <div className={clsx(styles.sheet, 'panel glass')}>
              <h2>
                {capitalised(hero)} of the {capitalised(faction)}
              </h2>
              <StatBars of={statsOf(hero)} among={heroes.map(statsOf)} />
              <div className={styles.prowess}>
                <SkillLine hero={hero}>{skillOf(hero)}</SkillLine>
                <Gifts ruled={view} hero={hero} />
              </div>
              <Heritage ruled={view} faction={faction} side={side} />
            </div>
          </div>
        </div>
      </SeatedPick>
    </Scene>
  );
}

function Words({ title, children }: { title: string; children: string }): ReactNode {
  return (
    <span className={styles.words}>
      <b className="display">{capitalised(title)}</b> <small className="muted">{children}</small>
    </span>
  );
}
