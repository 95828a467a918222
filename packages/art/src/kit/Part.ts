import { Group, type Object3D } from 'three';

/** Parts, or lists of them at any depth. What is false or undefined is left out. */
export type Parts = Object3D | false | undefined | readonly Parts[];

/** A piece of a model, placed by chained calls. */
export class Part extends Group {
  at(x: number, y: number, z = 0): this {
    this.position.set(x, y, z);
    return this;
  }

  /** Radians about each axis. */
  turn(x: number, y = 0, z = 0): this {
    this.rotation.set(x, y, z);
    return this;
  }

  size(x: number, y = x, z = x): this {
    this.scale.set(x, y, z);
    return this;
  }
}

function flatten(parts: Parts): Object3D[] {
  if (!parts) return [];
  return 'isObject3D' in parts ? [parts] : parts.flatMap(flatten);
}

export function group(...parts: Parts[]): Part {
  const whole = new Part();
  for (const part of flatten(parts)) whole.add(part);
  return whole;
}

/** One on the left (−1) and one on the right (1). */
export function pair(make: (side: -1 | 1) => Parts): Parts {
  return [make(-1), make(1)];
}

export function times(count: number, make: (index: number) => Parts): Parts {
  return Array.from({ length: count }, (_, index) => make(index));
}
