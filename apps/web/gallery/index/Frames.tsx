import { type ReactNode, useState } from 'react';
import styles from './gallery.module.css';

export const SIZES = { phone: { width: 360, height: 640 }, desktop: { width: 1280, height: 720 } } as const;
const GAP = 16;

export function frameAddress(id: string): string {
  return `/frame.html?example=${id}`;
}

/** An example at one size, or at all for any other `size`. The frames shrink to fit, and keep their own viewports. */
export function Frames({ id, size }: { id: string; size: string }): ReactNode {
  const [room, setRoom] = useState(Infinity);
  const frames = Object.entries(SIZES).filter(([name]) => name === size || !(size in SIZES));
  const needed = frames.reduce((sum, [, { width }]) => sum + width + GAP, 0);
  const measure = (element: HTMLDivElement): (() => void) => {
    const observer = new ResizeObserver(() => setRoom(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  };
  return (
    <div ref={measure} className={styles.room}>
      <div className={styles.frames} style={{ gap: GAP, scale: Math.min(1, room / needed) }}>
        {frames.map(([name, dimensions]) => (
          <iframe key={name} title={name} src={frameAddress(id)} {...dimensions} />
        ))}
      </div>
    </div>
  );
}
