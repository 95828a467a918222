import { delveRulesOf, heroOf, ROOM_TITLES, type Run } from '@lairlands/core/delve';
import { type CSSProperties, type KeyboardEvent, type ReactNode, useRef } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { DungeonIcon } from '../DungeonIcon.tsx';
import styles from './FloorMap.module.css';
import { type Place, type Spot, type Standing, stairsOf, type Way, waysBeyond, waysOf } from './placesOf.ts';
import { RoomToken } from './RoomToken.tsx';

interface Props {
  readonly run: Run;
  readonly places: readonly Place[];
  /** The room that is being looked at. */
  readonly shown: Place | undefined;
  /** The room that the hero is on the way to. */
  readonly chosen?: Place;
  readonly onShow: (place: Place) => void;
  readonly onEnter?: (place: Place) => void;
}

const STANDINGS: Record<Standing, string> = {
  passed: 'passed',
  here: 'the hero is here',
  open: 'open',
  ahead: 'ahead',
  closed: 'out of reach',
};

const ARROWS: Record<string, readonly [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function at({ along, across }: Spot): CSSProperties {
  return { '--along': along, '--across': across } as CSSProperties;
}

function curveOf({ from, to }: Way): string {
  const half = (from.along + to.along) / 2;
  return `M${from.along} ${from.across}C${half} ${from.across} ${half} ${to.across} ${to.along} ${to.across}`;
}

/** The map lies either way, so an arrow goes to the nearest room on that side of the screen. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const from = event.currentTarget.getBoundingClientRect();
  const [nearest] = [...(event.currentTarget.parentElement?.querySelectorAll('button') ?? [])]
    .map((button) => {
      const to = button.getBoundingClientRect();
      const x = (to.left + to.right - from.left - from.right) / 2;
      const y = (to.top + to.bottom - from.top - from.bottom) / 2;
      return { button, ahead: x * arrow[0] + y * arrow[1], aside: Math.abs(x * arrow[1] + y * arrow[0]) };
    })
    .filter(({ ahead }) => ahead > 1)
    .sort((one, other) => one.ahead + 4 * one.aside - (other.ahead + 4 * other.aside));
  nearest?.button.focus();
}

/** The floor's rooms and the ways between them. It runs across a wide screen, and down a tall one. */
export function FloorMap({ run, places, shown, chosen, onShow, onEnter }: Props): ReactNode {
  const { foes } = delveRulesOf(run).fight;
  const ways = waysOf(run, places);
  const lit = shown && shown.standing !== 'closed' ? waysBeyond(ways, shown) : [];
  const here = places.find(({ standing }) => standing === 'here');
  const doors = places.filter(({ standing }) => standing === 'open');
  const tabStops = doors.length > 0 ? doors : [here ?? places[0]];
  /** A finger cannot hover, so its first tap on a room only shows what is there. */
  const onlyLooking = useRef(false);
  return (
    <fieldset className={styles.floorMap} aria-label="Rooms. The arrow keys move among them.">
      <svg className={styles.ways} viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        {ways.map((way) => (
          <path
            key={`${way.from.id} ${way.to.id}`}
            d={curveOf(way)}
            data-standing={way.standing}
            data-lit={lit.includes(way) || undefined}
          />
        ))}
      </svg>
      <span className={styles.stairs} style={at(stairsOf(run))}>
        <DungeonIcon name="stairs" />
      </span>
      {places.map((place) => {
        const { id, row, room, standing } = place;
        const enters = onEnter && standing === 'open';
        const holds = room.foes.map((kind) => foes[kind].title).join(', ');
        const leads = ways.filter(({ from }) => from === place).map(({ to }) => ROOM_TITLES[to.room.kind]);
        const props = {
          className: styles.place,
          style: at(place),
          tabIndex: tabStops.includes(place) ? 0 : -1,
          'aria-label': [
            `${enters ? 'Enter' : `Room ${row + 1}, ${STANDINGS[standing]}`}: ${ROOM_TITLES[room.kind]}`,
            holds,
            leads.length > 0 && `Leads to ${leads.join(' or ')}`,
          ]
            .filter(Boolean)
            .join('. '),
          'data-standing': standing,
          'data-shown': place === (chosen ?? shown) || undefined,
          onKeyDown: moveFocus,
          onFocus: () => onShow(place),
          onPointerMove: ({ pointerType }: { pointerType: string }) =>
            pointerType === 'mouse' && onShow(place),
          onPointerDown: ({ pointerType }: { pointerType: string }) => {
            onlyLooking.current = pointerType !== 'mouse' && place !== shown;
          },
          onClick: () => {
            onShow(place);
            if (enters && !onlyLooking.current) onEnter(place);
            onlyLooking.current = false;
          },
          children: <RoomToken room={room} />,
        };
        return enters ? (
          <KeyButton key={id} hotkey={String(doors.indexOf(place) + 1)} {...props} />
        ) : (
          <button key={id} type="button" {...props} />
        );
      })}
      <span className={styles.walker} style={at(chosen ?? here ?? stairsOf(run))}>
        <Portrait kind={heroOf(run).kind} tint="blue" />
      </span>
    </fieldset>
  );
}
