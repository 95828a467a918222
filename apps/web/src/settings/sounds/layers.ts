/** One tone or one burst of noise. Pitches are in hertz and times in seconds. */
export interface Layer {
  readonly wave: 'sine' | 'triangle' | 'sawtooth' | 'noise';
  /** It glides through these. Noise is heard in a band about its pitch. */
  readonly pitches: readonly number[];
  readonly seconds: number;
  /** At its loudest, where 1 is full scale. */
  readonly level: number;
  readonly delay?: number;
  /** How long it takes to swell, if it is not struck. */
  readonly attack?: number;
  /** How long it stays loud before it dies away. */
  readonly hold?: number;
  /** A tone's overtones are cut above a pitch that glides through these. */
  readonly cutoffs?: readonly number[];
}

export function tone(pitches: readonly number[], seconds: number, level: number): Layer {
  return { wave: 'sine', pitches, seconds, level };
}

export function noise(pitches: readonly number[], seconds: number, level: number): Layer {
  return { wave: 'noise', pitches, seconds, level };
}

export function whoosh(pitches: readonly number[], seconds: number, level: number): Layer {
  return { ...noise(pitches, seconds, level), attack: seconds * 0.35 };
}

export function after(delay: number, ...layers: readonly Layer[]): Layer[] {
  return layers.map((layer) => ({ ...layer, delay: delay + (layer.delay ?? 0) }));
}

/** One sound for each pitch, `gap` seconds apart. */
export function run(pitches: readonly number[], gap: number, play: (pitch: number) => Layer[]): Layer[] {
  return pitches.flatMap((pitch, index) => after(index * gap, ...play(pitch)));
}

/** Something struck, which rings at these multiples of its pitch. The higher ones die first. */
function struck(multiples: readonly number[], pitch: number, seconds: number, level: number): Layer[] {
  return multiples.map((multiple, index) =>
    tone([pitch * multiple], seconds / (1 + index * 0.6), level / (1 + index * index * 0.4 + index)),
  );
}

export function chime(pitch: number, seconds: number, level: number): Layer[] {
  return struck([1, 2, 4.01], pitch, seconds, level);
}

export function metal(pitch: number, seconds: number, level: number): Layer[] {
  return struck([1, 1.51, 2.76, 4.07], pitch, seconds, level);
}

export function knock(pitch: number, level: number): Layer[] {
  return [...struck([1, 2.4], pitch, 0.12, level), noise([pitch * 5], 0.035, level)];
}

/** It has an overtone and a slap, since a phone's speaker has no bass. */
export function thud(pitch: number, seconds: number, level: number): Layer[] {
  return [
    tone([pitch, pitch * 0.4], seconds, level),
    { ...tone([pitch * 2.6, pitch], seconds * 0.7, level * 0.6), wave: 'triangle' },
    noise([pitch * 6, pitch * 2], seconds * 0.7, level * 1.5),
  ];
}

/** Two players, a hair out of tune, who slide up to the note. */
export function horn(pitch: number, seconds: number, level: number): Layer[] {
  return [0.998, 1.003].map((tuning, player) => ({
    wave: 'sawtooth',
    pitches: [0.98, 1, 1, 1, 1, 1].map((slide) => pitch * tuning * slide),
    seconds: seconds * 1.6,
    level: level / (1 + player),
    attack: 0.03,
    hold: seconds * 0.55,
    cutoffs: [2, 5, 3.5, 2.5, 1.5].map((multiple) => pitch * multiple),
  }));
}
