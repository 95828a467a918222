import { Atlas, type Coord, coordAt, xOf, yOf } from '@lairlands/core/conquest/map';
import {
  type CSSProperties,
  type ReactNode,
  type SyntheticEvent,
  useDeferredValue,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { isAdjusting, isTyping } from '../../../ui/KeyButton.tsx';
import type { Command } from '../useCommand.ts';
import { useLagging } from '../useLagging.ts';
import type { ThreatMap } from '../useThreats.ts';
import { ARROWS } from './arrows.ts';
import type { Camera } from './camera/Camera.ts';
import { orderNotes } from './orderNotes.ts';
import styles from './TileGrid.module.css';
import { TileRows } from './TileRows.tsx';
import type { Pointer } from './usePointer.ts';

export function focusTile(at: Coord): void {
  document.querySelector<HTMLElement>(`[data-tile="${at}"]`)?.focus({ preventScroll: true });
}

function tileOf({ target }: SyntheticEvent): Coord | undefined {
  return target instanceof HTMLElement ? target.dataset.tile : undefined;
}

interface Props {
  readonly command: Command;
  readonly threats: ThreatMap;
  readonly pointer: Pointer;
  readonly camera: Camera;
}

/** Unseen buttons over the drawing, which take the pointer and the keyboard and tell a screen reader all. */
export function TileGrid({ command, threats, pointer: { point, press }, camera }: Props): ReactNode {
  const { present: state, side, moves, plans, commanding, duties, turnPlan } = command;
  const [cursor, setCursor] = useState(state.sides[side ?? 'blue'].capital);
  /** One finger is down, and no second has joined it. */
  const tapping = useRef(false);
  const { tiles } = Atlas.of(state);
  const present = useMemo(
    () => ({ moves: commanding ? moves : undefined, plans, threats, selected: command.at, cursor }),
    [commanding, moves, plans, threats, command.at, cursor],
  );
  // No eye sees the labels, so they wait until the drawing is done.
  const marks = useDeferredValue(present);
  const told = useLagging(state);
  const notes = useMemo(() => orderNotes(told, duties, turnPlan.verdicts), [told, duties, turnPlan.verdicts]);

  const ownForay = state.foray !== undefined && command.myTurn;

  // The keys work wherever the focus is, since the button that had it often goes away with its order.
  useEffect(() => {
    const steer = (event: KeyboardEvent): void => {
      if (
        isTyping(event) ||
        isAdjusting(event) ||
        state.fight ||
        ownForay ||
        document.activeElement?.role === 'log'
      )
        return;
      if (event.key === 'Escape') command.select({});
      const [dx, dy] = ARROWS[event.key] ?? [];
      if (dx === undefined || dy === undefined || event.shiftKey) return;
      event.preventDefault();
      const next = coordAt(xOf(cursor) + dx, yOf(cursor) + dy);
      focusTile(tiles.includes(next) ? next : cursor);
    };
    addEventListener('keydown', steer);
    return () => removeEventListener('keydown', steer);
  });

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the clicks bubble from buttons, which Enter and Space press.
    <table
      className={styles.tileGrid}
      style={{ '--rows': state.terrain.length } as CSSProperties}
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern is built on a table.
      role="grid"
      aria-label="Map"
      onPointerDown={({ pointerType, isPrimary }) => {
        tapping.current = pointerType === 'touch' && isPrimary;
      }}
      // A pan cancels its pointer, so a finger that lifts has tapped. Its click would come two frames later.
      onPointerUp={(event) => {
        const at = tileOf(event);
        if (!at || !tapping.current) return;
        tapping.current = false;
        setCursor(at);
        press(at, true);
      }}
      onPointerCancel={() => {
        tapping.current = false;
      }}
      onTouchEnd={(event) => event.cancelable && event.preventDefault()}
      onPointerMove={(event) => event.pointerType !== 'touch' && point(tileOf(event))}
      onPointerLeave={({ pointerType }) => pointerType !== 'touch' && point(undefined)}
      onFocus={(event) => {
        const at = tileOf(event) ?? cursor;
        setCursor(at);
        if (!tapping.current) point(at);
        // Under a mouse the map must stay still until the click is over.
        if (event.target.matches(':focus-visible')) camera.reveal([at]);
      }}
      onClick={(event) => {
        const at = tileOf(event);
        if (at) press(at, false);
      }}
    >
      <tbody>
        <TileRows state={told} side={side} notes={notes} {...marks} />
      </tbody>
    </table>
  );
}
