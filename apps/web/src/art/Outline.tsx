import type { ReactNode } from 'react';

/** The side of the square that every icon is drawn in. */
export const CANVAS = 512;

/** Decoration beside text, as large as the font. */
export function Outline({ path }: { path: string | undefined }): ReactNode {
  return (
    <svg className="icon" viewBox={`0 0 ${CANVAS} ${CANVAS}`} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
