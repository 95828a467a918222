import { after, chime, horn, knock, type Layer, metal, noise, run, thud, tone, whoosh } from './layers.ts';

/** The pitch that is so many semitones above middle C. Every tune is in C, so that two can overlap. */
function note(semitones: number): number {
  return 261.63 * 2 ** (semitones / 12);
}

function notes(...semitones: number[]): number[] {
  return semitones.map(note);
}

/** These come at a slightly different pitch and speed each time. */
const EFFECTS = {
  select: [tone([620, 880], 0.08, 0.16), noise([2600], 0.02, 0.08)],
  step: run([150, 125], 0.11, (pitch) => [...thud(pitch, 0.12, 0.1), noise([1900, 1100], 0.1, 0.14)]),
  hit: [...thud(170, 0.26, 0.36), noise([3200, 1200], 0.1, 0.4)],
  heavyHit: [
    ...thud(125, 0.55, 0.4),
    noise([2400, 500], 0.24, 0.42),
    ...after(0.04, ...thud(200, 0.2, 0.2), noise([420, 110], 0.7, 0.9)),
  ],
  miss: [whoosh([450, 2100, 900, 500], 0.34, 0.42)],
  block: [
    ...metal(760, 0.55, 0.17),
    ...metal(1130, 0.3, 0.08),
    ...knock(240, 0.16),
    noise([5200], 0.05, 0.16),
  ],
  arrow: [
    { ...tone([250, 196, 185], 0.3, 0.24), wave: 'sawtooth', cutoffs: [3200, 600, 250] },
    ...after(0.03, whoosh([4200, 1700], 0.26, 0.16)),
  ],
  spell: [
    whoosh([500, 3600], 0.45, 0.2),
    { ...tone([330, 520, 470, 880, 790, 1400], 0.45, 0.12), wave: 'triangle', attack: 0.1 },
    ...after(0.12, ...run(notes(31, 26, 33, 28, 36), 0.045, (pitch) => [tone([pitch], 0.3, 0.04)])),
  ],
  skill: [
    whoosh([300, 3000], 0.4, 0.26),
    { ...tone([131, 392], 0.4, 0.11), wave: 'sawtooth', attack: 0.16, cutoffs: [400, 3000] },
    ...after(0.17, ...chime(note(19), 0.6, 0.11), ...chime(note(26), 0.6, 0.07)),
  ],
  build: run([430, 410, 520], 0.15, (pitch) => [...knock(pitch, 0.2), ...metal(pitch * 4, 0.1, 0.04)]),
  dice: [0, 0.07, 0.17, 0.23, 0.34, 0.41].flatMap((delay, bounce) =>
    after(delay, ...knock(bounce % 2 ? 1180 : 880, 0.17 - bounce * 0.02)),
  ),
  coins: run([2350, 2790, 2490, 3140], 0.06, (pitch) => metal(pitch, 0.3, 0.08)),
  fall: [
    { ...tone([330, 240, 90], 0.45, 0.16), wave: 'triangle', hold: 0.12 },
    ...after(0.2, ...thud(115, 0.45, 0.36)),
    ...after(0.36, ...thud(140, 0.2, 0.15), ...metal(980, 0.2, 0.035)),
  ],
  gallop: [0, 0.07, 0.14, 0.29, 0.36, 0.43].flatMap((delay, hoof) =>
    after(delay, ...knock(hoof % 3 === 2 ? 300 : 380, 0.13)),
  ),
  hurl: [...knock(170, 0.26), ...after(0.05, whoosh([260, 900, 380], 0.55, 0.34))],
  fire: [
    whoosh([260, 1300, 700, 300], 0.95, 0.5),
    ...after(0.2, ...run([3100, 4300, 2600, 3800, 3300], 0.11, (pitch) => [noise([pitch], 0.03, 0.12)])),
  ],
  roar: [
    ...[92, 97].map(
      (pitch): Layer => ({
        ...tone([pitch, pitch * 1.6, pitch * 1.4, pitch * 0.7], 0.8, 0.14),
        wave: 'sawtooth',
        attack: 0.1,
        hold: 0.25,
        cutoffs: [500, 1800, 400],
      }),
    ),
    whoosh([400, 900, 300], 0.8, 0.3),
  ],
} satisfies Record<string, Layer[]>;

/** These stay in tune, and ring in a hall. */
const TUNES = {
  turn: run(notes(19, 24), 0.13, (pitch) => chime(pitch, 0.9, 0.11)),
  heal: [
    ...run(notes(12, 16, 19, 24, 28), 0.07, (pitch) => chime(pitch, 0.7, 0.07)),
    whoosh([3000, 7000], 0.7, 0.025),
  ],
  found: [
    ...run([430, 520], 0.12, (pitch) => knock(pitch, 0.18)),
    ...after(0.26, ...run(notes(0, 7, 12, 16), 0.07, (pitch) => chime(pitch, 1.3, 0.085))),
  ],
  capture: [
    ...thud(110, 0.4, 0.22),
    ...run(notes(-5, 0), 0.15, (pitch) => horn(pitch, 0.14, 0.13)),
    ...after(0.3, ...horn(note(7), 0.55, 0.1), ...horn(note(0), 0.55, 0.07), ...thud(110, 0.5, 0.2)),
  ],
  decree: [
    ...run([110, 110], 0.14, (pitch) => thud(pitch, 0.3, 0.2)),
    ...after(0.28, ...notes(-5, 2).flatMap((pitch) => horn(pitch, 0.6, 0.09))),
  ],
  age: [
    ...metal(note(-12), 1.8, 0.16),
    ...thud(85, 0.9, 0.2),
    ...after(0.3, ...run(notes(12, 19, 24, 31), 0.14, (pitch) => chime(pitch, 1.2, 0.06))),
  ],
  fanfare: [
    ...run(notes(-5, 0, 4, 7), 0.13, (pitch) => horn(pitch, 0.13, 0.13)),
    ...after(0.39, ...horn(note(0), 0.26, 0.07), ...horn(note(4), 0.26, 0.07), ...thud(110, 0.3, 0.16)),
    ...after(0.7, ...run(notes(9, 11), 0.13, (pitch) => horn(pitch, 0.13, 0.13))),
    ...after(
      0.96,
      ...horn(note(12), 0.95, 0.09),
      ...notes(-12, 4, 7).flatMap((pitch) => horn(pitch, 0.95, 0.05)),
      ...thud(110, 0.6, 0.2),
      noise([7000, 5000], 1.2, 0.05),
      ...run(notes(24, 28, 31, 36), 0.08, (pitch) => chime(pitch, 0.8, 0.03)),
    ),
  ],
  defeat: [
    ...run(notes(7, 3, 2), 0.32, (pitch) => horn(pitch, 0.3, 0.09)),
    ...after(0.96, ...notes(0, -5, -9, -24).flatMap((pitch) => horn(pitch, 1, 0.05)), ...thud(85, 0.9, 0.2)),
  ],
} satisfies Record<string, Layer[]>;

export type Sound = keyof typeof EFFECTS | keyof typeof TUNES;

export const RECIPES: Readonly<Record<Sound, readonly Layer[]>> = { ...EFFECTS, ...TUNES };

export function isTune(sound: Sound): boolean {
  return sound in TUNES;
}
