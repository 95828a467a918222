import portraits from 'virtual:icons/portraits';
import symbols from 'virtual:icons/symbols';
import type { ReactNode } from 'react';
import type iconNames from './iconNames.json';
import { CANVAS, Outline } from './Outline.tsx';

export type IconName = keyof typeof iconNames.portraits | keyof typeof iconNames.symbols;

const outlines = { ...portraits, ...symbols };

export function Icon({ name }: { name: IconName }): ReactNode {
  return <Outline path={outlines[name]} />;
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
