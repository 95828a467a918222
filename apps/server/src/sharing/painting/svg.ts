import type { Tint } from '../Preview.ts';

/** As in the web client's tokens. */
export const COLOURS = {
  ink: '#0b0915',
  glass: '#16152a',
  line: '#3b3759',
  text: '#f4eedf',
  muted: '#b6b2cc',
  gold: '#f7cf68',
  grass: '#8cc657',
  earth: '#a5713f',
  shallows: '#74d2ee',
} as const;

export const TINTS: Record<Tint, string> = { blue: '#4a88ff', red: '#f4563f', monster: '#ab74e6' };

/** Attributes are never a player's text, so nothing is escaped. */
export function tag(
  name: string,
  attributes: Readonly<Record<string, string | number | undefined>>,
  ...children: readonly (string | false | undefined)[]
): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${value}"`,
  );
  return `<${name}${written.join('')}>${children.filter(Boolean).join('')}</${name}>`;
}

export function moved(x: number, y: number, ...children: readonly (string | false | undefined)[]): string {
  return tag('g', { transform: `translate(${x} ${y})` }, ...children);
}

/** A panel that hangs from the origin by the middle of its top. */
export function panel(width: number, height: number, stroke: string = COLOURS.line): string {
  const box = { x: -width / 2, width, height, rx: 18 };
  return tag('rect', { ...box, fill: COLOURS.glass, 'fill-opacity': 0.94, stroke, 'stroke-width': 3 });
}
