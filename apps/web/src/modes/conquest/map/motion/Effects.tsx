import { capitalised } from '@lairlands/core';
import { heroProfile } from '@lairlands/core/battle';
import type { Conquest, Side } from '@lairlands/core/conquest';
import { artRow, decreeOf, giftOf } from '@lairlands/core/conquest/arts';
import { wildTitle } from '@lairlands/core/conquest/chronicle';
import { citiesOf, fieldsOf, tileYield } from '@lairlands/core/conquest/economy';
import { Atlas, centreOf, improvementAt, isLand } from '@lairlands/core/conquest/map';
import { unitsOf } from '@lairlands/core/conquest/units';
import { memo, type ReactNode } from 'react';
import { wholeChange } from '../../wholeChange.ts';
import { Ghost } from '../pieces/Ghost.tsx';
import { type Beat, leadOf, WINDUP_MS } from './beats.ts';
import { type Blow, blowOf } from './blowOf.ts';
import { Banner, Beam, Burst, Exit, Flames, Loot, Missile, Ripple, Spot, Wave, Words } from './Spot.tsx';

/** Arrows, sparks, rising numbers and the fallen. Each plays once, when its event arrives. */
export const Effects = memo(function Effects({
  state,
  beats,
}: {
  state: Conquest;
  beats: readonly Beat[];
}): ReactNode {
  return beats.map((beat) => <Effect key={beat.serial} state={state} beat={beat} />);
});

/** It is drawn from the position that its event arrived with, and never again. */
const Effect = memo(
  ({ state, beat }: { state: Conquest; beat: Beat }): ReactNode => effectOf(beat, state),
  (last, next) => last.beat.event.type === next.beat.event.type,
);

function effectOfBlow({ by, on, delivery, lost }: Blow, wait: number, impact: number): ReactNode {
  const heavy = delivery === 'boulder' || delivery === 'charge';
  return (
    <>
      <Missile from={by.at} to={on.at} delivery={delivery} wait={wait} />
      {/* The numbers of a stack rise one after another. */}
      <Spot
        at={on.at}
        wait={impact + (delivery === 'spread' && 'side' in by ? 2 * WINDUP_MS : 0)}
        hue="wound"
      >
        <Burst />
        {heavy && <Ripple />}
        <Words>{lost > 0 ? `−${lost}` : 'Blocked'}</Words>
      </Spot>
    </>
  );
}

/** A Harvest is felt in the fields, an Oracle in the cities, and any other decree by the army too. */
function effectOfDecree(state: Conquest, side: Side, wait: number): ReactNode {
  const decree = decreeOf(state, side);
  const cities = citiesOf(state, side);
  const times = decree?.deed?.type === 'harvest' ? decree.deed.times : undefined;
  const felt = times
    ? fieldsOf(state, side)
    : decree?.perks.length
      ? unitsOf(state, side).map(({ at }) => at)
      : [];
  const { capital } = state.sides[side];
  return [...new Set([capital, ...cities, ...felt])].map((at) =>
    at === capital ? (
      <Spot key={at} at={at} wait={wait} hue={side}>
        <Wave />
        <Beam />
        <Banner>{decree?.title ?? ''}</Banner>
      </Spot>
    ) : (
      <Spot key={at} at={at} wait={wait + WINDUP_MS} hue="spoils">
        <Beam />
        <Ripple />
        {times && state.improved[at] && <Words>{`+${times * tileYield(state, at, side)}`}</Words>}
      </Spot>
    ),
  );
}

function effectOf({ event, wait }: Beat, state: Conquest): ReactNode {
  const blow = blowOf(event);
  if (blow) return effectOfBlow(blow, wait, wait + leadOf(event));
  switch (event.type) {
    case 'shotWide':
      return <Missile from={event.unit.at} to={event.at} delivery="arrow" wait={wait} />;
    case 'heroSkill':
      return (
        <Spot at={event.unit.at} wait={wait} hue="spoils">
          <Ripple />
          <Banner>{heroProfile(state.sides[event.unit.side].hero.kind).skill.name}</Banner>
        </Spot>
      );
    case 'fed':
      // After the victim's number, which rises on the next tile.
      return (
        <Spot at={event.unit.at} wait={wait + 4 * WINDUP_MS} hue="heal">
          <Ripple />
          <Burst />
          <Banner>{`Feeds: +${wholeChange(event.hp - event.amount, event.hp)} HP`}</Banner>
        </Spot>
      );
    case 'mended':
    case 'rested':
      return (
        <Spot at={event.unit.at} wait={wait} hue="heal">
          {event.type !== 'rested' && <Burst />}
          <Words>{`+${wholeChange(event.hp - event.amount, event.hp)}`}</Words>
        </Spot>
      );
    case 'rewarded':
      return (
        <Spot at={event.at} wait={wait + 500} hue="spoils">
          <Loot gold={event.gold} glory={event.glory} />
        </Spot>
      );
    case 'killed':
      return (
        <Spot at={event.unit.at} wait={wait} hue="dust">
          <Exit way="fall">
            <Ghost state={state} actor={event.unit} pose="hurt" />
          </Exit>
          <Ripple />
        </Spot>
      );
    case 'deserted':
    case 'disbanded':
    case 'retired':
      return (
        <Spot at={event.unit.at} wait={wait} hue="dust">
          <Exit way="leave">
            <Ghost state={state} actor={event.unit} pose="idle" />
          </Exit>
          <Ripple />
        </Spot>
      );
    case 'sacrificed':
      return (
        <Spot at={event.unit.at} wait={wait} hue="wound">
          <Beam />
          <Exit way="ascend">
            <Ghost state={state} actor={event.unit} pose="idle" />
          </Exit>
          <Flames />
        </Spot>
      );
    case 'pillaged':
      return (
        <Spot at={event.unit.at} wait={wait + WINDUP_MS} hue="wound">
          <Flames />
          <Burst />
          <Banner>{`${capitalised(improvementAt(state, event.unit.at))} pillaged`}</Banner>
        </Spot>
      );
    case 'founded':
      return (
        <Spot at={event.unit.at} wait={wait} hue={event.unit.side}>
          <Ripple />
          <Burst />
          <Banner>{`${event.city} is founded`}</Banner>
        </Spot>
      );
    case 'cityTaken':
      return (
        <Spot at={event.at} wait={wait} hue={event.side}>
          <Ripple />
          <Burst />
          <Banner>{`${event.name} is taken`}</Banner>
        </Spot>
      );
    case 'shrineTaken':
      return (
        <Spot at={event.at} wait={wait} hue={event.side}>
          <Ripple />
          <Burst />
          <Banner>A shrine is won</Banner>
        </Spot>
      );
    case 'besieged':
      return (
        <Spot at={event.at} wait={wait} hue="wound">
          <Ripple />
          <Banner>Under siege</Banner>
        </Spot>
      );
    case 'lairOpened':
      return (
        <Spot at={event.at} wait={wait} hue="wound">
          <Ripple />
          <Banner>The seal breaks</Banner>
        </Spot>
      );
    case 'improved':
      return (
        <Spot at={event.unit.at} wait={wait} hue="dust">
          <Burst />
        </Spot>
      );
    case 'recruited':
    case 'heroReturned':
    case 'sighted':
      return (
        <Spot at={event.unit.at} wait={wait} hue={event.unit.side}>
          <Ripple />
        </Spot>
      );
    case 'learned':
      return (
        <Spot at={state.sides[event.side].capital} wait={wait + (event.byOracle ? 1200 : 0)} hue="spoils">
          <Beam />
          <Banner>{artRow(state, event.art).title}</Banner>
        </Spot>
      );
    case 'grew': {
      const hero = unitsOf(state, event.side).find(({ kind }) => kind === 'hero');
      const { title } = giftOf(state, state.sides[event.side].hero.kind, event.gift);
      return (
        hero && (
          <Spot at={hero.at} wait={wait} hue="spoils">
            <Beam />
            <Burst />
            <Banner>{title}</Banner>
          </Spot>
        )
      );
    }
    case 'decreed':
      return effectOfDecree(state, event.side, wait);
    case 'ageBegan':
      return (
        <Spot at={centreOf(state)} wait={wait} hue="spoils">
          <Wave />
          <Beam />
        </Spot>
      );
    case 'wildCame':
      return event.wild.kind === 'dragon' ? (
        <Spot at={event.from} wait={wait + 2.5 * WINDUP_MS} hue="wound">
          <Wave />
          <Banner>The Dragon wakes</Banner>
        </Spot>
      ) : (
        <Spot at={event.from} wait={wait} hue="monster">
          <Ripple />
          <Banner>{wildTitle(event.wild.kind)}</Banner>
        </Spot>
      );
    case 'breathed': {
      const atlas = Atlas.of(state);
      const burnt = atlas
        .within(event.wild.at, 1)
        .filter((at) => at !== event.wild.at && isLand(atlas.terrainAt(at)));
      return burnt.map((at) => (
        <Spot key={at} at={at} wait={wait + 1.5 * WINDUP_MS} hue="wound">
          <Flames />
        </Spot>
      ));
    }
    case 'plundered': {
      const at = citiesOf(state, event.side).find((city) => state.cities[city]?.name === event.city);
      return (
        at && (
          <Spot at={at} wait={wait + WINDUP_MS} hue="spoils">
            <Flames />
            <Burst />
            <Words>{`−${event.gold} gold`}</Words>
          </Spot>
        )
      );
    }
    case 'wildSlain': {
      const fall = (
        <Exit way="fall">
          <Ghost state={state} actor={event.wild} pose="hurt" />
        </Exit>
      );
      return event.wild.kind === 'dragon' ? (
        <Spot at={event.wild.at} wait={wait} hue={event.side}>
          {fall}
          <Wave />
          <Banner>The Dragon is slain</Banner>
        </Spot>
      ) : (
        <Spot at={event.wild.at} wait={wait} hue="dust">
          {fall}
          <Ripple />
        </Spot>
      );
    }
    default:
      return null;
  }
}
