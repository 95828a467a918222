import outlines from 'virtual:icons';
import type { ReactNode } from 'react';
import type iconNames from './iconNames.json';

export type IconName = keyof typeof iconNames;

const CANVAS = 512;

/** Decoration beside text, as large as the font. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox={`0 0 ${CANVAS} ${CANVAS}`} aria-hidden="true">
      <path d={outlines[name]} />
    </svg>
  );
}

/** An icon inside a larger drawing, centred on the origin. */
export function Glyph({
  name,
  size,
  className,
}: {
  name: IconName;
  size: number;
  className?: string;
}): ReactNode {
  return (
    <path
      className={className}
      d={outlines[name]}
      transform={`translate(${-size / 2} ${-size / 2}) scale(${size / CANVAS})`}
    />
  );
}

export function iconOr(name: string, fallback: IconName): IconName {
  return name in outlines ? (name as IconName) : fallback;
}
